package sheetstest

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"testing"

	"muster/internal/check"
	"muster/sheets"
)

// With returns a sheet for a document that is already made.
func With(t testing.TB, doc *sheets.Document) *Sheet { return &Sheet{t: t, Doc: doc} }

// FromFile reads a sheet's file, which must save again byte for byte.
func FromFile(t testing.TB, path string) *Sheet {
	t.Helper()
	data, err := os.ReadFile(path)
	check.OK(t, err)
	doc, err := Games(t).Decode(data)
	check.OK(t, err)
	if saved, err := doc.Encode(); err != nil || !bytes.Equal(saved, data) {
		t.Errorf("%s was saved as\n%s\n%v", path, saved, err)
	}
	return With(t, doc)
}

// StepsLeft checks the labels of the guide's steps that are still open.
func (s *Sheet) StepsLeft(labels ...string) *Sheet {
	s.t.Helper()
	var open []string
	for _, step := range s.Doc.Guide() {
		if step.Left != "" {
			open = append(open, step.Label)
		}
	}
	if !slices.Equal(open, labels) {
		s.t.Errorf("the guide of %s has %q left, want %q", s.Doc.Title(), open, labels)
	}
	return s
}

// SavesAsVersion checks the format version of the sheet's file.
func (s *Sheet) SavesAsVersion(version int) *Sheet {
	s.t.Helper()
	data, err := s.Doc.Encode()
	check.OK(s.t, err)
	check.Text(s.t, string(data), `"version": `+strconv.Itoa(version))
	return s
}
