// Package pdffile is the only user of pdfcpu. It reads the attachments and the form of any PDF, and adds a form to one of Muster's.
// Lengths are in points, from the bottom left of a page.
package pdffile

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/pdfcpu/pdfcpu/pkg/filter"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
)

// A PDF can unpack to a thousand times its size, so what it holds has limits of its own.
const (
	mostUnpacked = 200 << 20 // all of the attachments, or any other stream
	mostObjects  = 1_000_000
	mostDepth    = 32 // of a tree of fields or names
)

// Why a PDF cannot be read.
var (
	ErrLocked   = errors.New("the PDF is locked with a password; save a copy without one, and import that")
	ErrCutOff   = errors.New("the PDF is damaged: its end is cut off")
	ErrDamaged  = errors.New("the PDF is damaged")
	ErrTooLarge = fmt.Errorf("the PDF unpacks to more than %d MB", mostUnpacked>>20)
)

// Is reports whether data starts as a PDF does.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte("%PDF-")) }

// open does not validate the file, since viewers save much that is harmless and not quite right.
func open(ctx context.Context, data []byte) (*model.Context, error) {
	config := model.NewStatelessConfiguration() // any other keeps files in the user's home
	config.Offline = true
	config.WriteObjectStream, config.WriteXRefStream = false, false
	config.Limits.MaxDecodeBytes = mostUnpacked
	config.Limits.MaxObjectCount, config.Limits.MaxXRefEntries = mostObjects, mostObjects
	return pdfcpu.Read(ctx, bytes.NewReader(data), config)
}

// isCutOff is asked first, because pdfcpu would fall back on an earlier save in the file, without what was typed since.
func isCutOff(data []byte) bool {
	end := bytes.LastIndex(data, []byte("%%EOF"))
	return end < 0 || bytes.Contains(data[end:], []byte(" obj"))
}

// explain puts one of pdfcpu's errors into words for a user.
func explain(err error) error {
	switch {
	case errors.Is(err, pdfcpu.ErrWrongPassword), errors.Is(err, pdfcpu.ErrEncrypted),
		errors.Is(err, pdfcpu.ErrOwnerPasswordRequired), errors.Is(err, pdfcpu.ErrPermissionDenied):
		return ErrLocked
	case errors.Is(err, filter.ErrDecodeLimitExceeded), errors.Is(err, ErrTooLarge):
		return ErrTooLarge
	}
	return ErrDamaged
}
