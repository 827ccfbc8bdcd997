package ecs

import (
	"errors"
)

// Despawn removes up to that many agents, the newest first, halting their trees.
type Despawn int

func (c Despawn) apply(w *World) error {
	left := make([]int, len(w.tables))
	for i, t := range w.tables {
		left[i] = len(t.agents)
	}
	// Taking only last rows spares arche from moving any, and taking those of the
	// last wings lets the building shrink.
	for range min(int(c), w.stats.Agents) {
		var leaver *Agent
		from := 0
		for i, t := range w.tables {
			if left[i] > 0 && (leaver == nil || t.agents[left[i]-1].wing > leaver.wing ||
				t.agents[left[i]-1].wing == leaver.wing && left[i] >= left[from]) {
				leaver, from = &t.agents[left[i]-1], i
			}
		}
		left[from]--
		w.arche.RemoveEntity(leaver.Entity)
	}
	w.refresh()
	w.shrink()
	return nil
}

// RemoveAgent removes one agent, halting its tree.
type RemoveAgent Entity

func (c RemoveAgent) apply(w *World) error {
	if t, _ := w.find(Entity(c)); t == nil {
		return errors.New("there is no such agent")
	}
	w.arche.RemoveEntity(Entity(c))
	return nil
}
