package window

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"muster/export"
	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/widgets"
)

// printSheet asks which printer, or goes straight to the viewer on a system without any.
func (w *Window) printSheet(doc *sheets.Document) {
	out, err := w.outputOf(doc, pdfFormat)
	if !w.report(err) {
		return
	}
	go func() {
		names, canPrint := export.Printers(context.Background())
		w.post(func() {
			if canPrint {
				w.askToPrint(out, names)
			} else {
				w.view(out, "")
			}
		})
	}()
}

func (w *Window) askToPrint(out output, printers []string) {
	choices := append([]sheets.Option{{Label: "The default printer"}}, sheets.Options(printers...)...)
	answer := func(label string, do func(output, string)) widgets.Answer {
		return widgets.Answer{Label: label, Do: func(given sheets.Given) error {
			do(out.with(given), given["printer"])
			return nil
		}}
	}
	w.stage.Ask(widgets.Anchor{}, widgets.Prompt{
		Title: "Print " + out.name, Ask: append([]sheets.Spec{sheets.Choice("printer", "Printer", choices...)}, w.exportOptions()...),
		Answers: []widgets.Answer{answer("Print", w.sendToPrinter), answer("Open in the viewer", func(out output, _ string) { w.view(out, "") })},
	})
}

func (w *Window) sendToPrinter(out output, printer string) {
	var refusal error
	w.produce(out, out.fileName(), func(ctx context.Context, data []byte) error {
		refusal = export.Print(ctx, data, out.stem, printer)
		return ctx.Err()
	}, func(warnings string) {
		if refusal != nil {
			w.view(out, sheets.Sentence(refusal)+" ")
			return
		}
		w.stage.Toast("Sent to the printer." + warnings)
	})
}

// view opens the PDF from a temporary folder. It stays there, as the viewer
// may read it at any time.
func (w *Window) view(out output, why string) {
	var path string
	w.produce(out, out.fileName(), func(_ context.Context, data []byte) error {
		dir, err := os.MkdirTemp("", "muster-")
		if err != nil {
			return err
		}
		path = filepath.Join(dir, out.fileName())
		return library.WriteFile(path, data)
	}, func(warnings string) {
		if w.openFile(path) {
			w.stage.Toast(why + "The PDF is opening in your viewer, to print from there." + warnings)
		}
	})
}

func (w *Window) openFile(path string) bool {
	if err := w.config.App.OpenURL(&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}); err != nil {
		return w.report(fmt.Errorf("no viewer could be started for %s: %w", path, err))
	}
	return true
}
