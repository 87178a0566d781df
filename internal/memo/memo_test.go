package memo_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/gpuopt/gpuopt/internal/memo"
)

func TestCacheGivesWhatTheFunctionWould(t *testing.T) {
	var cache memo.Cache[string]
	calls := 0
	shout := func(text string) string {
		calls++
		return text + "!"
	}
	for i := range 5000 { // more than it holds
		text := strings.Repeat("x", i%200) + strconv.Itoa(i%3000)
		if got := cache.Of(text, shout); got != text+"!" {
			t.Fatalf("%q gave %q", text, got)
		}
	}
	if got := cache.OfKind(1, "x1", strings.ToUpper) + cache.OfKind(2, "x1", shout); got != "X1x1!" {
		t.Errorf("two kinds of one text gave %q", got)
	}
	calls = 0
	if cache.Of("again", shout); cache.Of("again", shout) != "again!" || calls != 1 {
		t.Errorf("the function was called %d times for one text", calls)
	}
}
