package screen

// WithHandouts is a session's board, which makes handouts of files.
type WithHandouts interface {
	AddHandouts(paths ...string)
}
