package importing

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/sheets/library"
	"muster/ui/internal/app"
	"muster/ui/internal/screen"
)

// dropped is the paths of some files, by what they hold.
type dropped struct{ pictures, texts, lists, sheets []string }

// Drop takes files that were dropped on the window: a portrait, handouts, a list for the book, or sheets.
func (im *Importer) Drop(uris []fyne.URI) {
	var sheetID string
	if current, ok := im.frame.Current().(screen.WithSheet); ok {
		sheetID = current.Doc().ID()
	}
	board, isBoard := im.frame.Current().(screen.WithHandouts)
	app.InBackground(im.env, func() (dropped, error) { return classify(uris), nil }, func(files dropped) {
		if isBoard {
			board.AddHandouts(slices.Concat(files.pictures, files.texts)...)
			files.pictures, files.texts = nil, nil
		}
		if len(files.pictures) > 0 {
			im.dropPicture(sheetID, files.pictures[0])
		}
		if len(files.lists) > 0 {
			im.importList(files.lists[0])
		}
		im.Import(slices.Concat(files.sheets, files.texts)...)
	})
}

// classify reads the disk.
func classify(uris []fyne.URI) (files dropped) {
	for _, uri := range uris {
		switch extension := strings.ToLower(uri.Extension()); {
		case extension == ".csv" || extension == ".tsv":
			files.lists = append(files.lists, uri.Path())
		case extension == ".txt":
			files.texts = append(files.texts, uri.Path())
		case library.IsPicture(uri.Path()):
			files.pictures = append(files.pictures, uri.Path())
		default:
			files.sheets = append(files.sheets, uri.Path())
		}
	}
	return files
}

func (im *Importer) dropPicture(sheetID, path string) {
	if sheetID == "" {
		im.env.Stage.Complain("Open a character first, and then drop the picture on the sheet.")
		return
	}
	im.loadPortrait(sheetID, path)
}

// ChooseList asks for a CSV file, for the list of the book that is open when the dialog closes.
func (im *Importer) ChooseList() {
	im.env.ChooseToOpen("Import a list", "CSV files", []string{"csv", "tsv", "txt"}, im.importList)
}

func (im *Importer) importList(path string) {
	current, ok := im.frame.Current().(screen.WithList)
	if !ok {
		im.env.Stage.Complain("Open the list in My book first, and then drop the file on it.")
		return
	}
	current.ImportCSV(path)
}
