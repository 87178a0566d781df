package gpurun

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"
)

// progressInterval is how often the line is drawn. A shorter run shows none.
const progressInterval = 500 * time.Millisecond

// A progress is the line that tells how far a long run is.
type progress struct {
	terminal io.Writer
	launches int

	mu          sync.Mutex
	launch      int // counted from 1
	done, total int64
	width       int  // of the line on the screen, or 0
	midLine     bool // the kernel has printed part of a line, which must not be overwritten
}

// show draws the line until stop is called, if it would go to a terminal.
func (p *progress) show() (stop func()) {
	if file, ok := p.terminal.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return func() {}
	}
	var (
		begun    = time.Now()
		ticker   = time.NewTicker(progressInterval)
		stopping = make(chan struct{})
		drawing  sync.WaitGroup
	)
	drawing.Go(func() {
		for {
			select {
			case now := <-ticker.C:
				p.draw(now.Sub(begun))
			case <-stopping:
				return
			}
		}
	})
	return func() {
		ticker.Stop()
		close(stopping)
		drawing.Wait()
		p.erase()
	}
}

func (p *progress) nextLaunch() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.launch, p.done = p.launch+1, 0
}

func (p *progress) update(done, total int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done, p.total = done, total
}

func (p *progress) draw(elapsed time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.midLine {
		return
	}
	line := "running for " + elapsed.Round(time.Second).String()
	if p.launches > 1 {
		line += fmt.Sprintf(", launch %d of %d", p.launch, p.launches)
	}
	if p.total > 0 {
		line += fmt.Sprintf(", %d of %d blocks (%d%%)", p.done, p.total, int(100*float64(p.done)/float64(p.total)))
	}
	p.width = max(p.width, len(line))
	fmt.Fprintf(p.terminal, "\r%-*s", p.width, line)
}

// erase uses spaces, which need no escape codes. The caller excludes draw.
func (p *progress) erase() {
	if p.width > 0 {
		fmt.Fprintf(p.terminal, "\r%s\r", strings.Repeat(" ", p.width))
		p.width = 0
	}
}

// A sharedScreen is the kernel's output, which may be on the terminal too.
type sharedScreen struct {
	progress *progress
	output   io.Writer
}

func (s sharedScreen) Write(text []byte) (int, error) {
	s.progress.mu.Lock()
	defer s.progress.mu.Unlock()
	if len(text) > 0 {
		s.progress.erase()
		s.progress.midLine = text[len(text)-1] != '\n'
	}
	return s.output.Write(text)
}
