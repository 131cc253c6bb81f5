package main

import (
	"math"
	"time"

	"github.com/vugu/vugu/js"

	"github.com/kadi/kadi/playground/internal/layout"
)

const (
	queueLength  = 6
	stepInterval = 1400 * time.Millisecond
)

// step mirrors core.Step; importing core would add the resolver to this module.
type step struct {
	start, end int
	text       string
	stack      []cluster
	stackSize  int
	moves      []move
	beam       []hypothesis
}

// cluster has size 0 where there is none: in a shift.
type cluster struct {
	name             string
	start, end, size int
}

type move struct {
	cluster
	score   float64
	rule    string
	reasons []reason
}

type reason struct {
	family, text string
	weight       float64
}

type hypothesis struct {
	cluster
	behind float64
	chosen bool
}

// run is a few steps of a shift-reduce run.
type run struct {
	first, total int
	steps        []step
}

func (j *job) explain(which fields) (run, error) {
	v, err := j.askWith(limeric, "explain", which)
	if err != nil {
		return run{}, err
	}
	return run{v.Get("first").Int(), v.Get("total").Int(), listOf(v.Get("steps"), readStep)}, nil
}

// steps returns one step and the queue behind it.
func (j *job) steps(first int) (run, error) {
	return j.explain(fields{"first": first, "count": queueLength})
}

func readStep(v js.Value) step {
	return step{
		start: v.Get("start").Int(), end: v.Get("end").Int(), text: shorten(v.Get("text").String()),
		stack: listOf(v.Get("stack"), readCluster), stackSize: v.Get("stackSize").Int(),
		moves: listOf(v.Get("moves"), func(m js.Value) move {
			return move{readCluster(m.Get("cluster")), m.Get("score").Float(), stringOf(m.Get("rule")), listOf(m.Get("reasons"), readReason)}
		}),
		beam: listOf(v.Get("beam"), func(h js.Value) hypothesis {
			return hypothesis{readCluster(h.Get("cluster")), h.Get("behind").Float(), h.Get("chosen").Truthy()}
		}),
	}
}

func readCluster(v js.Value) cluster {
	if !v.Truthy() {
		return cluster{}
	}
	return cluster{shorten(v.Get("name").String()), v.Get("start").Int(), v.Get("end").Int(), v.Get("size").Int()}
}

func readReason(v js.Value) reason {
	return reason{v.Get("family").String(), v.Get("text").String(), v.Get("weight").Float()}
}

// outcome words what happens to a mention that goes to this cluster.
func (c cluster) outcome() string {
	if c.size == 0 {
		return "Start a new entity"
	}
	return "Join " + quoted(c.name)
}

// made is the move that was made.
func (s *step) made() move {
	if len(s.moves) == 0 {
		return move{}
	}
	return s.moves[0]
}

// told words the move that was made.
func (s *step) told() string {
	if made := s.made(); made.size > 0 {
		return quoted(s.text) + " joins " + quoted(made.name)
	}
	return quoted(s.text) + " starts a new entity"
}

func (s *step) joins(c cluster) bool {
	made := s.made()
	return made.size > 0 && made.start == c.start && made.end == c.end
}

// strength scales a reason of the move that was made against its strongest one.
func (s *step) strength(r reason) float64 {
	strongest := math.SmallestNonzeroFloat32
	for _, other := range s.made().reasons {
		strongest = max(strongest, math.Abs(other.weight))
	}
	return math.Abs(r.weight) / strongest
}

func (h hypothesis) lag() string {
	if h.behind == 0 {
		return "best"
	}
	return signed(-h.behind)
}

// player steps through a run.
type player struct {
	run
	// wanted is the step to show, which differs from first while it is fetched.
	wanted   int
	fetching bool
	// timer is set while playing.
	timer *time.Timer
}

func (p *player) current() *step { return &p.steps[0] }

func (p *player) pause() {
	if p.timer != nil {
		p.timer.Stop()
		p.timer = nil
	}
}

func (p *player) playLabel() string {
	if p.timer != nil {
		return "Pause"
	}
	return "Play"
}

func (n *analysis) stepContext() layout.Excerpt {
	current := n.player.current()
	return n.text.Excerpt(current.start, current.end, 110)
}

func (a *app) goToStep(index int) {
	n, p := a.shown, &a.shown.player
	p.wanted = max(min(index, p.total-1), 0)
	if p.fetching || p.wanted == p.first {
		return
	}
	p.fetching = true
	wanted := p.wanted
	a.background(func() (func(), error) {
		fetched, err := n.job.steps(wanted)
		return func() {
			p.run, p.fetching = fetched, false
			a.goToStep(p.wanted)
		}, err
	})
}

func (a *app) togglePlay() {
	p := &a.shown.player
	if p.timer != nil {
		p.pause()
		return
	}
	a.play((p.wanted + 1) % max(p.total, 1))
}

// play shows a step, and the following ones in turn.
func (a *app) play(index int) {
	n, p := a.shown, &a.shown.player
	a.goToStep(index)
	if index >= p.total-1 {
		p.pause()
		return
	}
	var timer *time.Timer
	timer = time.AfterFunc(stepInterval, func() {
		a.post(func() {
			if a.ready() && a.shown == n && p.timer == timer {
				a.play(index + 1)
			}
		})
	})
	p.timer = timer
}
