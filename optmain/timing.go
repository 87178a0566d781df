package optmain

import (
	"fmt"
	"io"
	"slices"
	"time"
)

// A timer adds up how long each step takes, for --timing.
type timer struct {
	steps   []step
	started time.Time
}

type step struct {
	name  string
	spent time.Duration
}

func (t *timer) start() { t.started = time.Now() }

func (t *timer) stop(name string) {
	i := slices.IndexFunc(t.steps, func(s step) bool { return s.name == name })
	if i < 0 {
		i, t.steps = len(t.steps), append(t.steps, step{name: name})
	}
	t.steps[i].spent += time.Since(t.started)
}

func (t *timer) report(w io.Writer) {
	total := step{name: "total"}
	for _, s := range t.steps {
		total.spent += s.spent
	}
	fmt.Fprintln(w, "Execution time report")
	for _, s := range append(t.steps, total) {
		fmt.Fprintf(w, "%10.3f ms %5.1f%%  %s\n", s.spent.Seconds()*1e3, 100*s.spent.Seconds()/max(total.spent, 1).Seconds(), s.name)
	}
}
