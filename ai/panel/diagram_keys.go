package panel

import (
	"math"
	"slices"

	"github.com/porta/porta/ai/panel/paint"
	"github.com/porta/porta/ai/panel/ui"
)

// diagramKeys is the hint for a diagram that has the focus.
const diagramKeys = "The arrows choose a node, and Enter folds it. Shift and the arrows look about. + and - zoom."

const panPerKey, zoomPerKey = 60, 1.25

// steer makes the diagram a stop for Tab, and handles the keys while it has the focus. Call it after Update.
// chosen is a node or -1, and what the arrows have made of that is returned.
func (d *Diagram) steer(f *ui.Frame, chosen int) int {
	keys := f.Surface("Diagram", d.rect)
	d.isFocused = keys.IsFocused
	if !keys.IsFocused {
		return chosen
	}
	d.zoomByKeys(f)
	switch {
	case keys.Entered && chosen >= 0:
		d.toggleFold(chosen)
	case !keys.Entered && keys.Way == paint.Vec{}:
	case f.Shift():
		d.pan(keys.Way.Times(-panPerKey))
	case chosen < 0:
		return 0
	default:
		return d.nodeToward(chosen, keys.Way)
	}
	return chosen
}

func (d *Diagram) zoomByKeys(f *ui.Frame) {
	if notches := f.TakeTyped('+', '=') - f.TakeTyped('-'); notches != 0 {
		d.zoomAbout(d.rect.Centre(), math.Pow(zoomPerKey, float64(notches)))
	}
}

func (d *Diagram) toggleFold(node int) {
	d.fold(node, !d.isFolded(node))
	d.Reveal(node)
}

// nodeToward is the next node as an arrow points on the screen, or the same node if there is none.
func (d *Diagram) nodeToward(node int, way paint.Vec) int {
	switch n := d.nodes[node]; {
	case way.X < 0 && n.Parent >= 0:
		return n.Parent
	case way.X > 0 && len(n.Children) > 0:
		return n.Children[0]
	case way.Y != 0:
		return d.neighbour(node, int(way.Y))
	}
	return node
}

// neighbour is the sibling above or below a node, or else that of its nearest ancestor to have one.
func (d *Diagram) neighbour(node, direction int) int {
	for at := node; d.nodes[at].Parent >= 0; at = d.nodes[at].Parent {
		siblings := d.nodes[d.nodes[at].Parent].Children
		if i := slices.Index(siblings, at) + direction; i >= 0 && i < len(siblings) {
			return siblings[i]
		}
	}
	return node
}
