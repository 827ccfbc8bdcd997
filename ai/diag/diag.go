// Package diag reports faults in files that people write by hand.
//
// Collect faults with [Problems.Add], so that one run shows them all, and
// return [Problems.Err]. [Suggest] adds the cure for a misspelt name.
package diag

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Pos is a place in a file. Lines and columns count from 1, columns in
// characters. The zero Pos stands for something built in Go.
type Pos struct {
	File         string
	Line, Column int
}

// Start is the first character of a file, for faults of the file as a whole.
func Start(file string) Pos { return Pos{File: file, Line: 1, Column: 1} }

func (p Pos) String() string { return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column) }

// After is the place that follows some text which begins at p.
func (p Pos) After(text string) Pos {
	for i, character := range text {
		p.Column++
		if character == '\n' || character == '\r' && !strings.HasPrefix(text[i+1:], "\n") {
			p.Line, p.Column = p.Line+1, 1
		}
	}
	return p
}

// Problem is one fault and where it is.
type Problem struct {
	Pos     Pos
	Message string
	// Cause, if set, lets a program tell one kind of fault from the others.
	Cause error
}

func (p Problem) Error() string {
	if p.Pos == (Pos{}) {
		return p.Message
	}
	return p.Pos.String() + ": " + p.Message
}

// Problems is a list of faults. As an error it prints one a line.
type Problems []Problem

// Add records a fault.
func (ps *Problems) Add(pos Pos, format string, args ...any) {
	*ps = append(*ps, Problem{Pos: pos, Message: fmt.Sprintf(format, args...)})
}

// Merge records the faults in err, which may be nil.
func (ps *Problems) Merge(err error) {
	if more, ok := errors.AsType[Problems](err); ok {
		*ps = append(*ps, more...)
	} else if err != nil {
		ps.Add(Pos{}, "%v", err)
	}
}

// Err returns the faults in file order, each once, or nil if there are none.
func (ps Problems) Err() error {
	if len(ps) == 0 {
		return nil
	}
	return ps.Sorted()
}

// Sorted returns the faults in file order, each once.
func (ps Problems) Sorted() Problems {
	sorted := slices.Clone(ps)
	slices.SortFunc(sorted, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), a.Pos.Line-b.Pos.Line,
			a.Pos.Column-b.Pos.Column, cmp.Compare(a.Message, b.Message))
	})
	return slices.CompactFunc(sorted, func(a, b Problem) bool { return a.Pos == b.Pos && a.Message == b.Message })
}

// AsWarnings is Error with each line marked as a warning.
func (ps Problems) AsWarnings() string {
	marked := slices.Clone(ps)
	for i := range marked {
		marked[i].Message = "warning: " + marked[i].Message
	}
	return marked.Error()
}

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}
