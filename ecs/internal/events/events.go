// Package events lets several indexes hear of changes to an arche world, which has
// room for only one listener, and leaves that room to the game. Start at [Of].
package events

import (
	"reflect"

	arche "github.com/mlange-42/arche/ecs"
	"github.com/mlange-42/arche/ecs/event"
	"github.com/mlange-42/arche/listener"
)

// Handler is what one index does about changes. Any part may be nil.
type Handler struct {
	// Changed hears of a removal just before it happens, and of other changes just after.
	Changed func(e *arche.EntityEvent)
	// Missed is told that changes may have gone unheard.
	Missed func()
	// Reset is told that the world has been reset, so that no entity it knew is valid.
	Reset func()
	// Restored is told that the world has been put back as it was at some time.
	Restored func()
}

// Hub is the listener of one world. It passes events on to the game's own
// listener, whether that was set before it or after.
type Hub struct {
	// RunsTrees is set by the one system that may run the world's trees.
	RunsTrees bool

	world    *arche.World
	handlers []Handler
	game     *listener.Dispatch // Nil if the game has no listener.
	event    arche.EntityEvent  // The one being told; a local would escape to the heap.

	// The hub is also a resource, since losing those is the only sign that Reset gives.
	resource arche.ResID
	// arche has no way to ask for its listener, so this points at the world's field.
	listener *arche.Listener
	// missedOne is true if the hub took the listener back in the middle of a removal, which it did not hear.
	missedOne bool
}

// Of returns a world's hub, which it sets up on first use.
func Of(world *arche.World) *Hub {
	field := reflect.ValueOf(world).Elem().FieldByName("listener")
	current := (*arche.Listener)(field.Addr().UnsafePointer())
	resource := arche.ResourceID[Hub](world)
	for _, candidate := range []any{*current, world.Resources().Get(resource)} {
		if h, ok := candidate.(*Hub); ok {
			h.Check()
			return h
		}
	}
	h := &Hub{world: world, resource: resource, listener: current}
	h.Check()
	return h
}

// Add has a handler told of changes from now on, after those added before it.
func (h *Hub) Add(handler Handler) { h.handlers = append(h.handlers, handler) }

// Check notices a reset or a new listener, and tells the handlers. Call it before
// trusting an index.
func (h *Hub) Check() {
	h.checkForReset()
	displaced := *h.listener != arche.Listener(h)
	if !displaced && (!h.missedOne || h.world.IsLocked()) {
		return
	}
	if displaced {
		h.game = nil
		if *h.listener != nil {
			h.game = new(listener.NewDispatch(*h.listener))
		}
		h.world.SetListener(h)
	}
	h.missedOne = h.world.IsLocked()
	for _, handler := range h.handlers {
		if handler.Missed != nil {
			handler.Missed()
		}
	}
}

func (h *Hub) checkForReset() {
	if h.world.Resources().Has(h.resource) {
		return
	}
	h.world.Resources().Add(h.resource, h)
	for _, handler := range h.handlers {
		if handler.Reset != nil {
			handler.Reset()
		}
	}
}

// Unheard makes changes, even a reset, of which neither the handlers nor the game's listener hear.
func (h *Hub) Unheard(change func()) {
	h.world.SetListener(nil)
	change()
	h.world.SetListener(h)
}

// TellRestored calls the handlers' Restored.
func (h *Hub) TellRestored() {
	for _, handler := range h.handlers {
		if handler.Restored != nil {
			handler.Restored()
		}
	}
}

// Notify implements [arche.Listener].
func (h *Hub) Notify(world *arche.World, e arche.EntityEvent) {
	h.checkForReset()
	h.event = e
	for _, handler := range h.handlers {
		if handler.Changed != nil {
			handler.Changed(&h.event)
		}
	}
	if h.game != nil {
		h.game.Notify(world, e)
	}
}

// Subscriptions implements [arche.Listener].
func (h *Hub) Subscriptions() event.Subscription { return event.All }

// Components implements [arche.Listener].
func (h *Hub) Components() *arche.Mask { return nil }

// OpaqueToDigest keeps the hub out of a hash of the world's resources.
func (h *Hub) OpaqueToDigest() {}
