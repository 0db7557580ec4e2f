package screen

import (
	"muster/sheets/library"
	"muster/ui/bookview"
)

// A Place is somewhere to go. Places can be compared with ==.
type Place interface{ isPlace() }

type (
	// Welcome is where the window is when nothing is open.
	Welcome struct{}
	// Document is a sheet or a session. With Member, it is the sheet of the session's member with that id.
	Document struct{ ID, Member string }
	// Trashed is a document in the trash.
	Trashed struct{ ID string }
	// Book is the library's book. With no List, it opens where it was left.
	Book struct{ List bookview.Place }
	// Version is an earlier version of a document, to look at.
	Version struct{ Version *library.Version }
	// Damaged is a file that cannot be read.
	Damaged struct{ Path string }
	// SecondCopy is a file with the id of a sheet that has another.
	SecondCopy struct{ Path string }
)

func (Welcome) isPlace()    {}
func (Document) isPlace()   {}
func (Trashed) isPlace()    {}
func (Book) isPlace()       {}
func (Version) isPlace()    {}
func (Damaged) isPlace()    {}
func (SecondCopy) isPlace() {}

// IDOf is the id of the library's document at a place, or library.NoSheet.
func IDOf(place Place) string {
	switch place := place.(type) {
	case Document:
		return place.ID
	case Trashed:
		return place.ID
	}
	return library.NoSheet
}

// MemberIDOf is the id of the session's member at a place, or "".
func MemberIDOf(place Place) string {
	document, _ := place.(Document)
	return document.Member
}
