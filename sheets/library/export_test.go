package library

// SaveAsAfterAKeystroke runs now the save that the saver would run a moment later.
func (w *Workspace) SaveAsAfterAKeystroke() error { return w.saver.sync(round{}) }
