package agent

import "slices"

// A roster lists the rows of each wing's agents. Most wings have one run of rows for each tree.
type roster struct {
	runs   []run   // By wing, and within one in the order of the tables.
	starts []int32 // By wing, and one more: where its runs begin. Empty when out of date.
	found  []run   // In the order of the tables.
}

// A run is some rows of a table.
type run struct {
	wing, table int32
	first, end  int32
}

func (r *roster) runsOf(wing int) []run { return r.runs[r.starts[wing]:r.starts[wing+1]] }

// list brings the roster up to date, and returns the tables that it refers to.
func (p *Population) list() []Rows {
	p.listed = p.listed[:0]
	for _, t := range p.tables.Scan() {
		p.listed = append(p.listed, p.rowsOf(t, 0, t.Rows))
	}
	if wings := len(p.context.Building.Wings); len(p.roster.starts) != wings+1 {
		p.roster.fill(p.listed, wings)
	}
	return p.listed
}

func (r *roster) fill(tables []Rows, wings int) {
	found := r.found[:0]
	r.starts = slices.Grow(r.starts[:0], wings+2)[:wings+2]
	clear(r.starts)
	for table, rows := range tables {
		for first, end := 0, 0; first < len(rows.Agents); first = end {
			wing := rows.Agents[first].wing
			for end < len(rows.Agents) && rows.Agents[end].wing == wing {
				end++
			}
			if number := min(int(wing), wings-1); number >= 0 { // The game may have taken its wing away.
				found = append(found, run{int32(number), int32(table), int32(first), int32(end)})
				r.starts[number+2]++
			}
		}
	}
	// A counting sort, which leaves each wing's start one place back.
	for i := 1; i < len(r.starts); i++ {
		r.starts[i] += r.starts[i-1]
	}
	r.found, r.runs = found, append(r.runs[:0], found...)
	for _, one := range found {
		r.runs[r.starts[one.wing+1]] = one
		r.starts[one.wing+1]++
	}
	r.starts = r.starts[:wings+1]
}
