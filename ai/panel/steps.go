package panel

// Step is [debug.Debugger.Step], and lets the profiler count what the step allocates.
func (p *Panel) Step(step func() error) error {
	return p.Debugger.Step(func() error { return p.profiler.watch(step) })
}

// Advance is [debug.Debugger.Advance], and lets the profiler count what the step allocates.
func (p *Panel) Advance(step func() error) error {
	return p.Debugger.Advance(func() error { return p.profiler.watch(step) })
}
