package export_test

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"muster/export"
	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
)

func rewritten(t *testing.T, path string, flags ...string) string {
	out := filepath.Join(t.TempDir(), "again.pdf")
	tool(t, "qpdf", append(append([]string{path}, flags...), out)...)
	return out
}

func TestAPDFThatIsSavedAgainCanBeImported(t *testing.T) {
	doc := kim(t).Doc
	plain := onDisk(t, render(t, "a.pdf", export.Options{}, doc).Data)
	filled := sheetstest.FillIn(t, render(t, "a.pdf", fillable, doc).Data, typing{"st_now": "61"})
	photo := filepath.Join(t.TempDir(), "photo.jpg")
	check.OK(t, os.WriteFile(photo, []byte("not a sheet"), 0o644))
	for _, flags := range [][]string{
		{"--linearize"},
		{"--qdf"},
		{"--object-streams=generate"},
		{"--encrypt", "", "owner", "256", "--"}, // it opens without a password
		{"--add-attachment", photo, "--"},
	} {
		for path, want := range map[string]string{plain: "name=Kim st_now=80", filled: "name=Kim st_now=61"} {
			docs, err := export.ReadSheets(sheetstest.Games(t), rewritten(t, path, flags...))
			if err != nil || len(docs) != 1 {
				t.Fatalf("after qpdf %v there are %d sheets (%v)", flags, len(docs), err)
			}
			sheetstest.With(t, docs[0]).Want(want)
		}
	}
}

func TestTheLossOfTheFieldsIsNoticed(t *testing.T) {
	filled := sheetstest.FillIn(t, render(t, "a.pdf", fillable, kim(t).Doc).Data, typing{"st_now": "61"})
	found, err := export.ReadImport(sheetstest.Games(t), rewritten(t, filled, "--flatten-annotations=all"))
	check.OK(t, err)
	check.Text(t, strings.Join(found.Warnings, " "), "flattened")
}

func bomb(t *testing.T) string {
	var packed bytes.Buffer
	packer, err := zlib.NewWriterLevel(&packed, zlib.BestSpeed)
	check.OK(t, err)
	megabyte := make([]byte, 1<<20)
	for range 201 {
		_, err = packer.Write(megabyte)
		check.OK(t, err)
	}
	check.OK(t, packer.Close())
	return export.TinyPDF("/Names << /EmbeddedFiles << /Names [(a) << /F (a.muster) /EF << /F 2 0 R >> >>] >> >>",
		fmt.Sprintf("<< /Length %d /Filter /FlateDecode >>\nstream\n%s\nendstream", packed.Len(), &packed))
}

func TestAPDFThatCannotBeImportedSaysWhy(t *testing.T) {
	data := render(t, "a.pdf", fillable, kim(t).Doc).Data
	locked := rewritten(t, onDisk(t, data), "--encrypt", "secret", "owner", "256", "--")
	looping := export.TinyPDF("/AcroForm << /Fields [2 0 R] >> /Names << /EmbeddedFiles 2 0 R >>", "<< /Kids [2 0 R] >>")
	fieldLost := export.TinyPDF("/AcroForm << /Fields [9 0 R] >>")
	for path, why := range map[string]string{
		locked:                                 "locked",
		onDisk(t, data[:len(data)-200]):        "cut off",
		onDisk(t, []byte("%PDF-1.4\n%%EOF\n")): "damaged",
		onDisk(t, []byte(export.TinyPDF(""))):  "not Muster's",
		onDisk(t, []byte(looping)):             "not Muster's",
		onDisk(t, []byte(fieldLost)):           "damaged",
		onDisk(t, []byte(bomb(t))):             "unpacks to more than",
	} {
		_, err := export.ReadSheets(sheetstest.Games(t), path)
		check.Error(t, err, why)
	}
}

func TestManySheetsOfOneNameKeepTheirOrderAndGetNamesOfTheirOwn(t *testing.T) {
	var docs []*sheets.Document
	for range 12 {
		docs = append(docs, kim(t).Doc)
	}
	path := onDisk(t, render(t, "a.pdf", export.Options{Cards: true}, docs...).Data)
	listed := tool(t, "pdfdetach", "-list", path) // in the order of their keys
	check.Text(t, listed, "1: kim-recon.muster", "2: kim-recon-2.muster", "12: kim-recon-12.muster")
	back, err := export.ReadSheets(sheetstest.Games(t), rewritten(t, path))
	if err != nil || !slices.EqualFunc(back, docs, (*sheets.Document).Equal) {
		t.Errorf("the wrong sheets came back (%v)", err)
	}
}
