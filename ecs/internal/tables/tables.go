// Package tables reads arche's storage a column at a time, for the few passes
// that are too hot for a query's Next and Get. Start at [NewScanner].
package tables

import (
	"cmp"
	"slices"
	"unsafe"

	arche "github.com/mlange-42/arche/ecs"
)

// Table is the entities that have the same components and relation target.
// It, and its columns, are good until an entity or component is added or removed.
type Table struct {
	Rows       int
	Components arche.Mask

	world  *arche.World
	first  arche.Entity
	before int // How many entities a query has before it.
}

// Column is one component of all of a table's entities, or nil if they lack it.
func Column[T any](t Table, id arche.ID) []T {
	if first := t.world.GetUnchecked(t.first, id); first != nil {
		return unsafe.Slice((*T)(first), t.Rows)
	}
	return nil
}

// Scanner lists the tables that have some components, without allocating.
type Scanner struct {
	world     *arche.World
	wanted    arche.Mask
	relations map[arche.Mask]*arche.ID // The relation among some components, or nil.
	found     []Table
	unsorted  []arche.Entity

	// Filters for counting one table. Locals would escape to the heap.
	exactly arche.MaskFilter
	related arche.RelationFilter
}

// NewScanner returns a scanner for the tables that have all of some components.
func NewScanner(world *arche.World, ids ...arche.ID) *Scanner {
	return &Scanner{world: world, wanted: arche.All(ids...), relations: map[arche.Mask]*arche.ID{}}
}

// Scan returns the tables that have any entities, in an order that outlasts a save.
// The slice is good until the next scan.
func (s *Scanner) Scan() []Table {
	slices.SortFunc(s.ScanInQueryOrder(), func(a, b Table) int { return cmp.Compare(a.first.ID(), b.first.ID()) })
	return s.found
}

// ScanInQueryOrder is Scan in the order of a query, which depends on what tables there have ever been.
func (s *Scanner) ScanInQueryOrder() []Table {
	s.found = s.found[:0]
	query := s.world.Query(&s.wanted)
	for more, before := query.Next(), 0; more; {
		t := Table{
			Rows: s.rowsOf(&query), Components: query.Mask(), world: s.world, first: query.Entity(), before: before,
		}
		s.found = append(s.found, t)
		more, before = query.Step(t.Rows), before+t.Rows
	}
	return s.found
}

// Entities lists those tables' entities in the order of [Scanner.Scan], in a slice's memory.
func (s *Scanner) Entities(reused []arche.Entity) []arche.Entity {
	entities, query := reused[:0], s.world.Query(&s.wanted)
	for query.Next() {
		entities = append(entities, query.Entity())
	}
	if slices.IsSortedFunc(s.Scan(), func(a, b Table) int { return cmp.Compare(a.before, b.before) }) {
		return entities
	}
	s.unsorted = append(s.unsorted[:0], entities...)
	entities = entities[:0]
	for _, t := range s.found {
		entities = append(entities, s.unsorted[t.before:][:t.Rows]...)
	}
	return entities
}

// Filter matches those tables, for a query.
func (s *Scanner) Filter() arche.Filter { return &s.wanted }

// Count is how many entities those tables have.
func (s *Scanner) Count() int { return s.count(&s.wanted) }

func (s *Scanner) count(filter arche.Filter) int {
	query := s.world.Query(filter)
	defer query.Close()
	return query.Count()
}

// rowsOf counts the table that a query is in, which arche does not tell.
func (s *Scanner) rowsOf(query *arche.Query) int {
	components := query.Mask()
	s.exactly = components.Exclusive()
	relation, known := s.relations[components]
	if !known {
		for _, id := range query.Ids() {
			if info, _ := arche.ComponentInfo(s.world, id); info.IsRelation {
				relation = &id
			}
		}
		s.relations[components] = relation
	}
	if relation == nil {
		return s.count(&s.exactly)
	}
	s.related = arche.NewRelationFilter(&s.exactly, query.Relation(*relation))
	return s.count(&s.related)
}
