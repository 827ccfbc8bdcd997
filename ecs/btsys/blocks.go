package btsys

import (
	"unsafe"

	arche "github.com/mlange-42/arche/ecs"

	"github.com/porta/porta/ecs/internal/tables"
)

// A block is where arche keeps 64 of a group's entities, if they lie side by side.
type block[A any] struct {
	agents    *A // Nil if they do not, or if that is not known.
	trees     *Tree
	hasLeaver bool // One of them now has another Tree.
}

// checkBlocks finds where blocks are in arche, and which have an entity whose
// Tree has been overwritten. Writing a component sends no event.
func (g *group[A]) checkBlocks(_, from, to int) {
	same := [blockSize]Tree{}
	for i := range same {
		same[i] = g.tree
	}
	for i := from; i < to; i++ {
		b, entities := &g.blocks[i], g.entitiesOf(i)
		last := len(entities) - 1
		// An event has told of any entity that left the block's rows. Without one, arche
		// moves only a table's last row, or the whole table: either way the last entity.
		if b.agents == nil || g.system.moved && g.system.treeOf(entities[last]) != offset(b.trees, last) {
			*b = g.survey(entities)
		} else {
			b.hasLeaver = string(bytesOf(b.trees, last+1)) != string(bytesOf(&same[0], last+1))
		}
		if b.hasLeaver {
			g.anyLeaver.Store(true)
		}
	}
}

// survey looks at a block's entities one by one.
func (g *group[A]) survey(entities []arche.Entity) (b block[A]) {
	s := g.system
	first, adjacent := s.treeOf(entities[0]), true
	for i, e := range entities {
		tree := s.treeOf(e)
		b.hasLeaver = b.hasLeaver || *tree != g.tree
		adjacent = adjacent && address(tree) == address(first)+uintptr(i)*treeSize
	}
	if adjacent && s.inOneTable(first, len(entities)) {
		b.agents, b.trees = s.agentOf(entities[0]), first
	}
	return b
}

// inOneTable rules out two tables that happen to be neighbours in memory.
func (s *System[A]) inOneTable(first *Tree, count int) bool {
	for _, t := range s.scanned {
		column := tables.Column[Tree](t, s.treeID)
		if row := (address(first) - address(&column[0])) / treeSize; row < uintptr(t.Rows) {
			return int(row)+count <= t.Rows
		}
	}
	return false
}

const treeSize = unsafe.Sizeof(Tree{})

func address(tree *Tree) uintptr { return uintptr(unsafe.Pointer(tree)) }

func offset(first *Tree, rows int) *Tree { return &unsafe.Slice(first, rows+1)[rows] }

func sameEntities(a, b []arche.Entity) bool {
	return len(a) == len(b) && (len(a) == 0 || string(bytesOf(&a[0], len(a))) == string(bytesOf(&b[0], len(b))))
}

// bytesOf lets the runtime compare many values at an instruction.
func bytesOf[T any](first *T, count int) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(first)), count*int(unsafe.Sizeof(*first)))
}
