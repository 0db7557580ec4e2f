package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"muster/export"
	"muster/sheets"
	"muster/sheets/library"
)

type entryJSON struct {
	Name   string `json:"name"`
	Game   string `json:"game"`
	ID     string `json:"id"`
	Status string `json:"status"`
	Path   string `json:"path"`
}

func describeEntry(doc *sheets.Document, path string) entryJSON {
	return entryJSON{doc.Name(), doc.Game().Key, doc.ID(), doc.Values().Status().Key, path}
}

func (r *run) listCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "list",
		Short:   "List the library",
		Example: "  muster list\n  MUSTER_HOME=campaign muster list --json",
		Args:    takes(0, 0),
		RunE:    r.does(func([]string) error { return r.list() }),
	}
}

func (r *run) list() error {
	lib, err := r.library()
	if err != nil {
		return err
	}
	entries, err := lib.Entries()
	if err != nil {
		return err
	}
	rows, described := [][]string{{"NAME", "GAME", "STATUS", "ID"}}, []entryJSON{}
	for _, entry := range entries {
		switch doc := entry.Doc; {
		case entry.Trashed:
		case doc == nil:
			r.warn(sheets.FullStop(entry.Err.Error()) + offerLastGood(lib, entry.Path))
		default:
			listed := describeEntry(doc, entry.Path)
			rows, described = append(rows, []string{doc.Title(), listed.Game, listed.Status, listed.ID}), append(described, listed)
		}
	}
	if len(described) == 0 {
		return r.print(fmt.Sprintf("The library in %s is empty. \"muster new\" makes a sheet.", lib.Dir()), described)
	}
	return r.print(export.Columns(rows), described)
}

func offerLastGood(lib *library.Library, path string) string {
	if versions, err := lib.Versions(path); err != nil || len(versions) == 0 {
		return ""
	}
	return fmt.Sprintf(" To bring back its last good version: muster history %q --restore 1", path)
}

func (r *run) importCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "import FILE... [-o FILE]",
		Short:   "Read sheets, or Muster's PDFs, into the library",
		Example: "  muster import bannister.muster\n  muster import party.pdf --keep-both\n  muster import sheet.pdf -o sheet.muster",
		Args:    takes(1, unlimited),
	}
	out := command.Flags().StringP("output", "o", "", "write the one sheet to `FILE` instead")
	replace := command.Flags().Bool("replace", false, "replace a sheet that is already there")
	keepBoth := command.Flags().Bool("keep-both", false, "give a sheet that is already there a new id")
	update := command.Flags().Bool("update", false, "take a player's changes into a sheet that is already there, and keep its wounds and ammunition")
	command.MarkFlagsMutuallyExclusive("replace", "keep-both", "update")
	command.MarkFlagsMutuallyExclusive("output", "update")
	command.RunE = r.does(func(paths []string) error {
		docs, err := export.ReadSheets(r.Games, paths...)
		if err != nil {
			return err
		}
		clash := library.Refuse
		switch {
		case *replace:
			clash = library.Replace
		case *keepBoth:
			clash = library.KeepBoth
		case *update:
			clash = library.Merge
		}
		return r.importTo(*out, docs, clash)
	})
	return command
}

func (r *run) importTo(out string, docs []*sheets.Document, clash library.Clash) (err error) {
	var stored []library.Entry
	switch {
	case out == "":
		stored, err = r.importSheets(docs, clash)
	case len(docs) > 1:
		err = fmt.Errorf("-o takes one sheet, and there are %d", len(docs))
	default:
		doc := docs[0]
		if clash == library.KeepBoth {
			doc = doc.Duplicate(doc.Name())
		}
		stored, err = []library.Entry{{Path: out, State: library.State{Doc: doc}}}, r.writeSheet(out, doc)
	}
	if err != nil {
		return err
	}
	var text strings.Builder
	described := make([]entryJSON, len(stored))
	for i, entry := range stored {
		fmt.Fprintf(&text, "Imported %s (id %s): %s\n", entry.Doc.Title(), entry.Doc.ID(), entry.Path)
		described[i] = describeEntry(entry.Doc, entry.Path)
	}
	return r.print(text.String(), described)
}

func (r *run) importSheets(docs []*sheets.Document, clash library.Clash) ([]library.Entry, error) {
	lib, err := r.library()
	if err != nil {
		return nil, err
	}
	stored, err := lib.Import(docs, clash)
	if known, isKnown := errors.AsType[*library.KnownError](err); isKnown {
		err = fmt.Errorf("%w; give --replace or --keep-both%s", err, offerUpdate(known.Known.Doc.Differences(known.Incoming)))
	}
	return stored, err
}

func offerUpdate(differences []sheets.Difference) string {
	if len(differences) == 0 {
		return ""
	}
	const longest = 40
	rows := [][]string{{"WHAT", "LIBRARY", "FILE", "--UPDATE"}}
	for _, diff := range differences {
		verdict := "takes it"
		if diff.Tracked {
			verdict = "leaves it"
		}
		rows = append(rows, []string{diff.Label, sheets.Shorten(diff.Mine, longest), sheets.Shorten(diff.Theirs, longest), verdict})
	}
	return ", or --update.\n" + export.Columns(rows) + "Nothing was imported"
}

type checkJSON struct {
	File     string   `json:"file"`
	OK       bool     `json:"ok"`
	Error    string   `json:"error,omitempty"`
	Warnings []string `json:"warnings"`
}

func (r *run) checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "check FILE...",
		Short:   "Validate files",
		Long:    "Validate files. A bent building rule is a warning; only a file that cannot be read fails.",
		Example: "  muster check *.muster",
		Args:    takes(1, unlimited),
		RunE:    r.does(r.check),
	}
}

func (r *run) check(refs []string) error {
	var text strings.Builder
	var checked []checkJSON
	var failures []error
	for _, ref := range refs {
		found, err := r.find(ref)
		if err != nil {
			failures, checked = append(failures, err), append(checked, checkJSON{ref, false, err.Error(), []string{}})
			fmt.Fprintf(&text, "%s: unreadable\n", ref)
			continue
		}
		checked = append(checked, checkJSON{ref, true, "", found.warnings()})
		fmt.Fprintf(&text, "%s: ok\n", ref)
		for _, warning := range found.warnings() {
			fmt.Fprintf(&text, "  warning: %s\n", warning)
		}
	}
	return errors.Join(append(failures, r.print(text.String(), checked))...)
}
