package puzzle

import "fmt"

// Score is the three measures of a solution, which are the same on any machine.
type Score struct {
	// Open is the share of the night that the minded doors stood open, in percent and rounded down. More is better.
	Open int `json:"open"`
	// Nodes is how many the solution's file uses. Fewer is better.
	Nodes int `json:"nodes"`
	// Calls is how often any keeper ticked any node, as the profiler counts. Fewer is better.
	Calls int `json:"calls"`
}

// Meets reports whether a score is as good as another on every measure.
func (s Score) Meets(par Score) bool { return s.Best(par) == s }

// Best is the better of two scores on each measure.
func (s Score) Best(other Score) Score {
	return Score{max(s.Open, other.Open), min(s.Nodes, other.Nodes), min(s.Calls, other.Calls)}
}

func (s Score) String() string {
	return fmt.Sprintf("doors open %d%%, %d nodes, %s calls", s.Open, s.Nodes, count(s.Calls))
}

// Result is how a solution did on a puzzle's seeds.
type Result struct {
	// Score has the worst night's figure for each measure. After a failure, it is of that night up to then.
	Score Score
	// Failure is that of the first seed to fail, or nil.
	Failure *Failure
	// Fault is the first that a node reported on the way, such as a key with no value. That node
	// failed, and the run went on.
	Fault error
	// Seed is that of the night to watch: the one that failed, or else the one whose calls the score has.
	Seed uint64
}

// Solved reports whether the rules held until dawn on every seed. Par is a further aim.
func (r Result) Solved() bool { return r.Failure == nil }

// Try runs a solution on each seed, until one fails. The error is as for [Puzzle.Check].
func (p *Puzzle) Try(s Solution) (Result, error) {
	result := Result{Score: Score{Open: 100}, Seed: p.Seeds[0]}
	for _, seed := range p.Seeds {
		run, err := p.Start(s, seed)
		if err != nil {
			return Result{}, err
		}
		night, fault := run.Finish()
		run.Close()
		if night.Failure != nil {
			return Result{night.Score, night.Failure, fault, seed}, nil
		}
		if night.Score.Calls > result.Score.Calls {
			result.Seed = seed
		}
		result.Score = Score{
			Open:  min(result.Score.Open, night.Score.Open),
			Nodes: night.Score.Nodes,
			Calls: max(result.Score.Calls, night.Score.Calls),
		}
		if result.Fault == nil {
			result.Fault = fault
		}
	}
	return result, nil
}

// Finish steps until there is an outcome. It also returns the first error of a step.
func (r *Run) Finish() (_ Verdict, fault error) {
	// A step that is refused counts for nothing, so the outcome alone might never come.
	for left := r.Haunt.Night().Dawn; left > 0 && r.tally().Outcome == Playing; left-- {
		if err := r.Step(); fault == nil {
			fault = err
		}
	}
	return r.Verdict(), fault
}
