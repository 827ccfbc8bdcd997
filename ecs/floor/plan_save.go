package floor

import (
	"errors"
	"slices"
)

// Immutable lets snapshots share a plan.
func (p *Plan) Immutable() {}

// MarshalBinary gives the width and the cells, from which the rest is worked out.
func (p *Plan) MarshalBinary() ([]byte, error) {
	data := []byte{byte(p.Width), byte(p.Width >> 8)}
	for _, cell := range p.cells {
		data = append(data, byte(cell))
	}
	return data, nil
}

// UnmarshalBinary is the inverse of MarshalBinary.
func (p *Plan) UnmarshalBinary(data []byte) error {
	const mostCells = 1 << 20
	if len(data) < 3 || len(data) > mostCells {
		return errors.New("a plan is of no sensible size")
	}
	width, cells := int(data[0])|int(data[1])<<8, make([]Cell, len(data)-2)
	for i := range cells {
		cells[i] = Cell(data[2+i])
	}
	if width == 0 || len(cells)%width != 0 || slices.Max(cells) > Lamp || !slices.Contains(cells, Doorway) {
		return errors.New("a plan has cells that make no sense")
	}
	made, err := NewPlan(width, cells)
	if err == nil {
		*p = *made
	}
	return err
}
