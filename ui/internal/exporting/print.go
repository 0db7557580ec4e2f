package exporting

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	"muster/export"
	"muster/sheets"
	"muster/sheets/library"
	"muster/ui/widgets"
)

// Print asks which printer, or offers only the viewer on a system without any.
func (e *Exporter) Print(doc *sheets.Document) { e.withOutput(doc, pdfFormat, e.findPrinters) }

func (e *Exporter) findPrinters(out Output) {
	go func() {
		names, canPrint := export.Printers(context.Background())
		e.env.Stage.Soon(func() { e.askToPrint(out, names, canPrint) })
	}()
}

func (e *Exporter) askToPrint(out Output, printers []string, canPrint bool) {
	onPrint := func(given sheets.Given) error {
		e.sendToPrinter(e.chosen(out, given), given["printer"])
		return nil
	}
	onView := func(given sheets.Given) error {
		e.view(e.chosen(out, given), "")
		return nil
	}
	prompt := widgets.Prompt{
		Title:   "Print " + out.name,
		Ask:     e.choices(printTicks),
		Answers: []widgets.Answer{{Label: "Open in the viewer", Do: onView}},
	}
	if out.onlyPaper {
		prompt.Ask = e.choices(nil)
	}
	if canPrint {
		choices := append([]sheets.Option{{Label: "The default printer"}}, sheets.Options(printers...)...)
		prompt.Ask = slices.Insert(prompt.Ask, 0, sheets.Choice("printer", "Printer", choices...))
		prompt.Answers = slices.Insert(prompt.Answers, 0, widgets.Answer{Label: "Print", Do: onPrint})
	}
	e.env.Stage.Ask(widgets.Anchor{}, prompt)
}

func (e *Exporter) sendToPrinter(out Output, printer string) {
	var refusal error
	e.produce(out, out.fileName(), func(ctx context.Context, data []byte) error {
		refusal = export.Print(ctx, data, out.Stem, printer)
		return ctx.Err()
	}, func(warnings string) {
		if refusal != nil {
			e.view(out, sheets.Sentence(refusal)+" ")
			return
		}
		e.env.Stage.Toast("Sent to the printer." + warnings)
	})
}

// view opens the PDF from a temporary folder. It stays there, as the viewer
// may read it at any time.
func (e *Exporter) view(out Output, why string) {
	var path string
	e.produce(out, out.fileName(), func(_ context.Context, data []byte) error {
		dir, err := os.MkdirTemp("", "muster-")
		if err != nil {
			return err
		}
		path = filepath.Join(dir, out.fileName())
		return library.WriteFile(path, data)
	}, func(warnings string) {
		if err := e.openFile(path); err != nil {
			e.env.Report(err)
			return
		}
		e.env.Stage.Toast(why + "The PDF is opening in your viewer, to print from there." + warnings)
	})
}

func (e *Exporter) openFile(path string) error {
	if err := e.env.OpenURL(&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}); err != nil {
		return fmt.Errorf("no viewer could be started for %s: %w", path, err)
	}
	return nil
}
