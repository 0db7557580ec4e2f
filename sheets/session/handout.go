package session

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strconv"

	"muster/sheets"
)

const handoutsKey = "handouts"

// A Handout is a picture or a text that the GM can show to the players.
type Handout struct {
	sheets.Record
	name, text string
	// picture is in base64, as the file has it, so that saving a step need not encode it again.
	picture string
	shown   bool
}

var (
	handoutNameSpec    = sheets.Text(sheets.KeyName, "Title").Explained("The players see it too.")
	handoutTextSpec    = sheets.LongText("text", "Text")
	handoutPictureSpec = sheets.Text("picture", "Picture")
	handoutShownSpec   = sheets.Flag("shown", "On show")
)

// NewHandout returns one that is in no session yet. Any picture is one that portrait.PrepareLarge has made.
func NewHandout(name, text string, picture []byte) Handout {
	return Handout{name: name, text: text, picture: base64.StdEncoding.EncodeToString(picture)}
}

// Title implements sheets.Row.
func (h *Handout) Title() string { return h.name }

// Fields implements sheets.Row.
func (h *Handout) Fields() []sheets.Field {
	return []sheets.Field{
		handoutNameSpec.At(&h.name),
		handoutTextSpec.At(&h.text).Sparse(),
		handoutShownSpec.At(&h.shown).Sparse(),
		handoutPictureSpec.At(&h.picture).Sparse(),
	}
}

// Text is what there is to read, which under a picture is its caption.
func (h *Handout) Text() string { return h.text }

// IsShown reports whether the players are looking at it.
func (h *Handout) IsShown() bool { return h.shown }

// HasPicture reports whether there is a Picture, without the cost of one.
func (h *Handout) HasPicture() bool { return h.picture != "" }

// HasPictureOf reports whether two handouts have the same picture, or none.
func (h *Handout) HasPictureOf(other *Handout) bool { return h.picture == other.picture }

// Picture returns the bytes of the picture's file.
func (h *Handout) Picture() ([]byte, error) {
	picture, err := base64.StdEncoding.DecodeString(h.picture)
	if err != nil {
		return nil, fmt.Errorf("the picture of %s is damaged", h.name)
	}
	return picture, nil
}

// Handouts lists them in the order that they were added. It must not be changed.
func (s *Session) Handouts() []Handout {
	content, _ := sheets.Content[*state](s.doc)
	return content.handouts
}

// OnShow returns the handout that the players are looking at, or nil.
func (s *Session) OnShow() *Handout {
	handouts := s.Handouts()
	if i := slices.IndexFunc(handouts, func(h Handout) bool { return h.shown }); i >= 0 {
		return &handouts[i]
	}
	return nil
}

// handoutCalled returns the index of the handout with a name, or −1.
func (s *Session) handoutCalled(name string) int {
	return slices.IndexFunc(s.Handouts(), func(h Handout) bool { return sheets.SameName(h.name, name) })
}

// findHandout returns the index of the handout with an id, a name or a number.
func (s *Session) findHandout(which string) (int, error) {
	if i := s.handoutCalled(which); i >= 0 {
		return i, nil
	}
	var names []string
	for i, h := range s.Handouts() {
		if which == h.ID || which == strconv.Itoa(i+1) {
			return i, nil
		}
		names = append(names, h.name)
	}
	return 0, fmt.Errorf("there is no handout called %q%s", sheets.Shorten(which, longestHandoutName), sheets.Suggest(which, names))
}
