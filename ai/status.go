package ai

// Status is the result of ticking a node.
type Status uint8

// The values are bit positions in disguise: see spread.
const (
	Failure Status = iota
	Success
	Running
)

func (s Status) String() string {
	switch s {
	case Success:
		return "Success"
	case Running:
		return "Running"
	}
	return "Failure"
}

// SuccessIf returns Success for true and Failure for false.
func SuccessIf(ok bool) Status {
	if ok {
		return Success
	}
	return Failure
}
