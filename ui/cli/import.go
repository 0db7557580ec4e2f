package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"muster/export"
	"muster/internal/merge"
	"muster/sheets"
	"muster/sheets/library"
)

type importFlags struct {
	out, prefer                      string
	replace, keepBoth, update, merge bool
}

func (r *run) importCommand() *cobra.Command {
	var flags importFlags
	command := &cobra.Command{
		Use:   "import FILE... [-o FILE]",
		Short: "Read sheets, whole campaigns or Muster's PDFs into the library",
		Example: "  muster import bannister.muster\n  muster import bannister.muster --merge --prefer theirs\n" +
			"  muster import party.pdf --keep-both\n  muster import sheet.pdf -o sheet.muster",
		Args: takes(1, unlimited),
		RunE: r.runE(func(paths []string) error { return r.importFiles(paths, flags) }),
	}
	command.Flags().StringVarP(&flags.out, "output", "o", "", "write the one sheet to `FILE` instead")
	command.Flags().BoolVar(&flags.merge, "merge", false, "combine a copy's changes with those to the sheet that is already there")
	command.Flags().StringVar(&flags.prefer, "prefer", "", "with --merge, give a value that both have changed to `SIDE`: mine or theirs")
	command.Flags().BoolVar(&flags.replace, "replace", false, "replace a sheet that is already there")
	command.Flags().BoolVar(&flags.keepBoth, "keep-both", false, "give a sheet that is already there a new id")
	command.Flags().BoolVar(&flags.update, "update", false,
		"take every value into a sheet that is already there, but for its wounds and ammunition")
	command.MarkFlagsMutuallyExclusive("replace", "keep-both", "update", "merge")
	command.MarkFlagsMutuallyExclusive("output", "update", "merge")
	return command
}

func (f importFlags) clash() library.Clash {
	switch {
	case f.replace:
		return library.Replace
	case f.keepBoth:
		return library.KeepBoth
	case f.update:
		return library.Merge
	}
	return library.Refuse
}

func (f importFlags) preferred() (sheets.Changer, error) {
	switch {
	case f.prefer == "":
		return sheets.Both, nil
	case !f.merge:
		return sheets.Both, usagef("--prefer needs --merge")
	case sheets.SameName(f.prefer, "mine"):
		return sheets.Mine, nil
	case sheets.SameName(f.prefer, "theirs"):
		return sheets.Theirs, nil
	}
	return sheets.Both, usagef("--prefer takes mine or theirs, not %q", f.prefer)
}

func (r *run) importFiles(paths []string, flags importFlags) error {
	prefer, err := flags.preferred()
	if err != nil {
		return err
	}
	files, err := export.ReadImport(r.Games, paths...)
	if err != nil {
		return err
	}
	r.warn(files.Warnings...)
	var stored []library.Entry
	if len(files.Logs) > 0 {
		stored, err = r.importCampaign(files, flags, prefer)
	} else {
		stored, err = r.store(files.Sheets, flags, prefer)
	}
	if err != nil {
		return err
	}
	if len(stored) == 0 {
		return r.print("The library already has those sheets, unchanged.", []entryJSON{})
	}
	var text strings.Builder
	described := make([]entryJSON, len(stored))
	for i, entry := range stored {
		fmt.Fprintf(&text, "Imported %s (id %s): %s\n", entry.Doc.Title(), entry.Doc.ID(), entry.Path)
		described[i] = describeEntry(entry.Doc, entry.Path)
	}
	return r.print(text.String(), described)
}

func (r *run) store(docs []*sheets.Document, flags importFlags, prefer sheets.Changer) ([]library.Entry, error) {
	switch {
	case flags.merge:
		return r.mergeSheets(docs, prefer)
	case flags.out == "":
		return r.importSheets(docs, flags.clash())
	}
	return r.importToFile(docs, flags)
}

func (r *run) importToFile(docs []*sheets.Document, flags importFlags) ([]library.Entry, error) {
	if len(docs) > 1 {
		return nil, fmt.Errorf("-o takes one sheet, and there are %d", len(docs))
	}
	doc := docs[0]
	if flags.keepBoth {
		doc = doc.Duplicate(doc.Name())
	}
	return []library.Entry{{Path: flags.out, State: library.State{Doc: doc}}}, r.writeSheet(flags.out, doc)
}

func (r *run) mergeSheets(docs []*sheets.Document, prefer sheets.Changer) ([]library.Entry, error) {
	lib, err := r.library()
	if err != nil {
		return nil, err
	}
	stored, err := lib.Merge(docs, prefer)
	conflict, isConflict := errors.AsType[*merge.ConflictError](err)
	if !isConflict {
		return stored, err
	}
	rows := [][]string{{"WHAT", "KEY", "MINE (LIBRARY)", "THEIRS (FILE)"}}
	for _, diff := range conflict.Merge.Conflicts() {
		mine, theirs := merge.Excerpts(diff, longestValue)
		rows = append(rows, []string{diff.Label, diff.Key, mine, theirs})
	}
	return nil, fmt.Errorf("%w; give --prefer mine or --prefer theirs.\n%sNothing was imported", err, export.Columns(rows))
}

const longestValue = 40

func (r *run) importSheets(docs []*sheets.Document, clash library.Clash) ([]library.Entry, error) {
	lib, err := r.library()
	if err != nil {
		return nil, err
	}
	stored, err := lib.Import(docs, clash)
	if known, isKnown := errors.AsType[*library.KnownError](err); isKnown {
		err = fmt.Errorf("%w; give --merge, --replace or --keep-both%s", err, offerUpdate(known.Known.Doc.Differences(known.Incoming)))
	}
	return stored, err
}

func offerUpdate(differences []sheets.Difference) string {
	if len(differences) == 0 {
		return ""
	}
	rows := [][]string{{"WHAT", "LIBRARY", "FILE", "--UPDATE"}}
	for _, diff := range differences {
		verdict := "takes it"
		if diff.Tracked {
			verdict = "leaves it"
		}
		mine, theirs := sheets.Shorten(diff.Mine, longestValue), sheets.Shorten(diff.Theirs, longestValue)
		rows = append(rows, []string{diff.Label, mine, theirs, verdict})
	}
	return ", or --update.\n" + export.Columns(rows) + "Nothing was imported"
}
