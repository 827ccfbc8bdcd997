package ecs

// A wish is something that an agent wants done to the shared world.
type wish uint8

const (
	wishToOpen wish = 1 << iota
	wishToUnlock
	wishForKey
	wishToDropKey
	wishToBanish
)

// A request is one agent's wishes, on their way to being granted or not.
type request struct {
	agent Entity
	door  Door
	wish  wish
}
