package puzzle

import (
	"io/fs"
	"math"
	"slices"
	"strings"

	"github.com/porta/porta/ai/diag"
	"github.com/porta/porta/ecs/level"
)

// Limits on a puzzle, which is run on every seed while the player waits.
const (
	maxDawn    = 300 // Seconds.
	maxKeepers = 1000
	maxDoors   = 200
	maxSeeds   = 20
	maxCalls   = math.MaxInt32

	defaultSeeds = 5
)

// A reader fills in a puzzle from its settings, and keeps those that are checked later.
type reader struct {
	*Puzzle
	seeds           int
	start, ghost    level.Value
	nodes, subtrees []level.Value
}

func (r *reader) settings() map[string]level.Extra {
	number := func(into *int, what string, limit int) level.Extra {
		return level.Extra{Read: func(v level.Value) { *into = v.Number(what, limit) }}
	}
	words := func(into *[]level.Value) level.Extra {
		return level.Extra{Repeats: true, Read: func(v level.Value) { *into = append(*into, v.Words()...) }}
	}
	return map[string]level.Extra{
		"idea":      {Read: func(v level.Value) { r.Idea = v.Text() }},
		"story":     {Read: func(v level.Value) { r.Story = append(r.Story, v.Text()) }, Repeats: true},
		"start":     {Read: r.readStart},
		"ghost":     {Read: r.readGhost},
		"par":       {Read: r.readPar},
		"palette":   words(&r.nodes),
		"subtrees":  words(&r.subtrees),
		"patience":  number(&r.Rules.Patience, "patience, in seconds,", maxDawn),
		"away":      number(&r.Rules.Away, "away, in seconds,", maxDawn),
		"allowance": number(&r.Rules.Allowance, "the allowance of node calls", maxCalls),
		"seeds":     number(&r.seeds, "seeds", maxSeeds),
	}
}

func (r *reader) readStart(v level.Value) {
	r.start = v
	checkTreeFile(v, v.String())
}

// readGhost reads "ghosts.xml" or "ghosts.xml Slammer".
func (r *reader) readGhost(v level.Value) {
	r.ghost, r.ghostFile = v, v.String()
	if words := v.Words(); len(words) > 1 && !isTreeFile(r.ghostFile) {
		r.ghostID = words[len(words)-1].String()
		r.ghostFile = strings.TrimRight(r.ghostFile[:strings.LastIndex(r.ghostFile, r.ghostID)], " \t\u00a0,")
	}
	checkTreeFile(v, r.ghostFile)
}

func isTreeFile(name string) bool { return strings.HasSuffix(strings.ToLower(name), ".xml") }

func checkTreeFile(v level.Value, name string) {
	if !isTreeFile(name) || !fs.ValidPath(name) || strings.ContainsAny(name, `/\`) {
		v.Refuse(`%q is not the name of a tree file; put the file beside the puzzle, and name it as in "cellar.xml"`,
			name)
	}
}

// readPar reads "open 90 nodes 5 calls 4000", in any order.
func (r *reader) readPar(v level.Value) {
	words := v.Words()
	measure := func(name string, limit int) int {
		i := slices.IndexFunc(words, func(word level.Value) bool { return strings.EqualFold(word.String(), name) })
		if len(words) != 6 || i < 0 || i%2 != 0 {
			v.Refuse(`write par as three names, each with a whole number and no commas in it: ` +
				`"open 90 nodes 5 calls 4000"`)
			return 0
		}
		return words[i+1].Number(name, limit)
	}
	r.Par = Score{Open: measure("open", 100), Nodes: measure("nodes", MaxNodes), Calls: measure("calls", maxCalls)}
}

// checkWhole reports what the file lacks, or has too much of.
func (r *reader) checkWhole(at diag.Pos) error {
	keepers, minded := 0, 0
	for _, k := range r.Keepers {
		keepers, minded = keepers+k.Count, minded+len(k.Doors)
	}
	var problems diag.Problems
	need := func(holds bool, format string, args ...any) {
		if !holds {
			problems.Add(at, format, args...)
		}
	}
	const lacks = "the puzzle has no %s; add a line such as %q"
	need(r.start.String() != "", lacks, "starting tree", "start: cellar.xml")
	need(r.ghostFile != "", lacks, "tree for the ghost", "ghost: ghosts.xml Slammer")
	need(r.nodes != nil, lacks, "palette", "palette: Sequence WalkToMyDoor OpenMyDoor")
	need(r.Rules.Patience > 0, lacks, "limit on how long a door may stay shut", "patience: 8")
	need(r.Par != Score{}, lacks, "par", "par: open 90 nodes 5 calls 4000")
	need(minded > 0, lacks, "keeper who minds a door", "keeper k: "+PlayerTree+" minds all")
	need(r.Dawn.Seconds() <= maxDawn,
		"dawn is more than %d seconds away, which is the limit for a puzzle; lower it", maxDawn)
	need(r.Rules.Patience < int(r.Dawn.Seconds()), "no door could stay shut for too long; make patience less than dawn")
	need(keepers <= maxKeepers, "the puzzle has %d keepers, and the limit is %d; remove some", keepers, maxKeepers)
	need(len(r.Plan.Doors) <= maxDoors, "the puzzle has %d doors, and the limit is %d; remove some",
		len(r.Plan.Doors), maxDoors)
	return problems.Err()
}
