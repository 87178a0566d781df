package kernelgen

import (
	"fmt"
	"slices"

	"github.com/gpuopt/gpuopt/dialect/gpu"
)

// A node is a block of plain control flow. Its first argument is the graph's counter.
type node struct {
	label   string
	args    []*value
	next    []int // one later node or two
	back    int   // an earlier node or itself, or -1
	defined []*value
}

// graph writes blocks with random branches among them, and goes on in the last.
// Every branch back steps one counter, so all loops end, irreducible ones too.
func (g *generator) graph() {
	if !g.canNest() {
		return
	}
	c, models, n := g.counter(), g.models(), 2+g.small(5)
	nodes, turns := make([]node, n+1), 1
	for i := range nodes {
		nodes[i] = node{label: g.name("^b"), args: append([]*value{g.count(c, c.all, false)}, g.like(models[:g.IntN(len(models)+1)])...), back: -1}
		nodes[i].next = []int{i + 1}
		switch roll := g.IntN(10); {
		case i == n:
			nodes[i].next = nil
		case roll < 3:
			nodes[i].back, turns = g.IntN(i+1), len(c.all)
		case roll < 8:
			nodes[i].next = append(nodes[i].next, i+1+g.IntN(n-i))
		}
	}
	for i := range n - 1 { // A block may jump over the next, if another goes there.
		if slices.ContainsFunc(nodes[:i], func(earlier node) bool { return slices.Contains(earlier.next, i+1) }) && g.chance(60) {
			nodes[i].next[0] = i + 2 + g.IntN(n-i-1)
		}
	}
	g.line("gpu.br [%s]", g.target(nodes[0], c.start))
	for i := range n {
		g.nested(turns, false, func() { g.node(nodes, i, c) })
	}
	if g.chance(15) { // Nothing branches to this block.
		g.nested(1, false, func() {
			g.line("%s:", g.name("^b"))
			g.some(1)
			g.line("gpu.br [%s]", g.target(oneOf(g, nodes...), c.start))
		})
	}
	g.enter(nodes, n)
}

// enter starts a node, and makes visible what those that dominate it define.
func (g *generator) enter(nodes []node, i int) {
	for j := range i {
		if !reaches(nodes, i, j) {
			g.visible = append(g.visible, nodes[j].defined...)
		}
	}
	g.line("%s(%s):", nodes[i].label, list(nodes[i].args, declaration))
	g.visible = append(g.visible, nodes[i].args...)
}

// reaches reports whether some way from the first node comes to goal, and not through avoided.
func reaches(nodes []node, goal, avoided int) bool {
	for found, i := []int{0}, 0; i < len(found); i++ {
		if found[i] == avoided {
			continue
		}
		for _, next := range append([]int{nodes[found[i]].back}, nodes[found[i]].next...) {
			if next == goal {
				return true
			}
			if next >= 0 && !slices.Contains(found, next) {
				found = append(found, next)
			}
		}
	}
	return false
}

func (g *generator) node(nodes []node, i int, c counter) {
	g.enter(nodes, i)
	own := &nodes[i]
	first, counter := len(g.visible)-len(own.args), own.args[0]
	g.retest()
	g.some(g.small(3))
	var condition *value
	targets := []string{g.target(nodes[own.next[0]], counter)}
	switch {
	case own.back >= 0:
		next := g.apply(gpu.DefAdd, counter, c.step)
		condition = g.goesOn(c, oneOf(g, counter, next), g.chance(30))
		targets = append([]string{g.target(nodes[own.back], next)}, targets...)
	case len(own.next) > 1:
		condition = g.condition()
		targets = slices.Insert(targets, g.IntN(2), g.target(nodes[own.next[1]], counter))
	}
	text := "gpu.br"
	if condition != nil {
		text = fmt.Sprintf("gpu.cond_br (%s)", g.use(condition))
	}
	g.observeSince(first + len(own.args))
	g.line("%s%s", text, attributes(targets...))
	own.defined = slices.Clone(g.visible[first:])
}

func (g *generator) target(to node, counter *value) string {
	return fmt.Sprintf("%s(%s)", to.label, g.use(append([]*value{counter}, g.operands(to.args[1:])...)...))
}

// earlyReturn lets some units leave the kernel.
func (g *generator) earlyReturn() {
	if g.depth > 0 || g.budget > 6 {
		return
	}
	condition, leave, stay := g.condition(), g.name("^b"), g.name("^b")
	text := fmt.Sprintf("gpu.cond_br (%s) [%s, %s]", g.use(condition), leave, stay)
	g.observeSince(0)
	g.line("%s\n%s:\ngpu.return\n%s:", text, leave, stay)
	g.together = g.together && condition.uniform
	g.retest()
}
