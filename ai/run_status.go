package ai

// Status is the result of ticking a node.
type Status uint8

// The statuses. Success and Running are one bit each, which lets a leaf's loop
// turn them into masks without a branch.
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
