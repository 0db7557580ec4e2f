package sheets

// A Memo is something that a game works out from a character, and asks for many times, such as its status.
// It is worked out once for each document, and each time on a draft, which may still change.
type Memo[C embedsBase, T any] struct{ work func(C) T }

// Remember returns a Memo for work, which must change nothing, and whose result must not be changed.
func Remember[C embedsBase, T any](work func(C) T) *Memo[C, T] { return &Memo[C, T]{work} }

// remembered is a list of the Memos that a document has been asked for, with their results.
type remembered struct {
	memo, result any
	next         *remembered
}

// Of returns the result for a character.
func (m *Memo[C, T]) Of(character C) T {
	doc := character.base().doc
	if doc == nil || doc.isDraft() {
		return m.work(character)
	}
	list := &doc.workedOut().remembered
	for known := list.Load(); known != nil; known = known.next {
		if known.memo == m {
			result, _ := known.result.(T) // it fails only for a nil interface, which is then the result
			return result
		}
	}
	result := m.work(character)
	list.Store(&remembered{memo: m, result: result, next: list.Load()}) // one that is lost in a race is worked out again
	return result
}
