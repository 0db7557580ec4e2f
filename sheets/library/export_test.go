package library

// SaveAsAfterAKeystroke takes the round that the saver would take a moment later.
func (w *Workspace) SaveAsAfterAKeystroke() error { return w.saver.sync(round{}) }
