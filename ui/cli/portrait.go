package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"muster/sheets"
	"muster/sheets/library"
	"muster/sheets/portrait"
)

// These keys are given as fields are, but change the picture.
const (
	keyPortrait = "portrait"
	keyCrop     = "portrait_crop"
)

// A portraitEdit is what a command does to a sheet's picture. The zero value does nothing.
type portraitEdit struct {
	replaces bool
	picture  []byte          // the new one, or nil to remove it
	frame    *portrait.Frame // what to keep of the sheet's own picture
}

// parseSheetEdits reads edits, and sets apart those to the portrait. It reads any picture file now, before a lock is taken.
func parseSheetEdits(args []string) (fields []sheets.Edit, change portraitEdit, err error) {
	edits, err := parseEdits(args)
	if err != nil {
		return nil, change, err
	}
	var path string
	for _, edit := range edits {
		switch strings.ToLower(edit.Key) {
		case keyPortrait:
			change.replaces, path = true, edit.Text
		case keyCrop:
			if change.frame, err = parseFrame(edit.Text); err != nil {
				return nil, change, err
			}
		default:
			fields = append(fields, edit)
		}
	}
	if path != "" {
		change.picture, err = readPortrait(path, change.frame)
		change.frame = nil // the new picture is cropped already
	}
	return fields, change, err
}

func parseFrame(text string) (*portrait.Frame, error) {
	wrong := fmt.Errorf("%s must be LEFT,TOP,SIDE in whole pixels, such as 40,0,300, not %q", keyCrop, sheets.Shorten(text, 30))
	parts := strings.Split(text, ",")
	if len(parts) != 3 {
		return nil, wrong
	}
	var frame portrait.Frame
	for i, number := range []*int{&frame.Left, &frame.Top, &frame.Side} {
		n, err := strconv.Atoi(strings.TrimSpace(parts[i]))
		if err != nil {
			return nil, wrong
		}
		*number = n
	}
	return &frame, nil
}

// readPortrait makes a picture file ready for a sheet: all of it, if frame is nil.
func readPortrait(path string, frame *portrait.Frame) ([]byte, error) {
	const limit = 200 << 20
	if frame == nil {
		return library.ReadPortrait(path)
	}
	file, err := library.ReadFile(path, limit)
	if err != nil {
		return nil, err
	}
	cropped, err := portrait.Crop(file, *frame)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be cropped: %w", path, err)
	}
	return cropped, nil
}

func (e portraitEdit) apply(doc *sheets.Document) (*sheets.Document, error) {
	if e.replaces {
		doc = doc.WithPortrait(e.picture)
	}
	if e.frame == nil {
		return doc, nil
	}
	if len(doc.Portrait()) == 0 {
		return nil, errors.New("there is no portrait to crop: give one with portrait=FILE")
	}
	cropped, err := portrait.Crop(doc.Portrait(), *e.frame)
	if err != nil {
		return nil, fmt.Errorf("the portrait cannot be cropped: %w", err)
	}
	return doc.WithPortrait(cropped), nil
}
