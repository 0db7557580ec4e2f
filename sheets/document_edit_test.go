package sheets_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
)

func TestNumbersAreReadAsPeopleTypeThem(t *testing.T) {
	whole, pounds := sheets.Whole("n", "N"), sheets.Decimal("n", "N").In("lb")
	for _, c := range []struct {
		spec       sheets.Spec
		text, want string
	}{
		{whole, " 80 ", "80"}, {whole, "+5", "5"}, {whole, "−5", "-5"}, {whole, "80.0", "80"}, {whole, "-0", "0"},
		{whole, "1,200", "1200"}, {whole, "", ""}, {whole, "1000000000", "1000000000"},
		{pounds, "2,5", "2.5"}, {pounds, ".5", "0.5"}, {pounds, "0,125", "0.125"}, {pounds, "2.5 lb", "2.5"},
	} {
		if got, err := c.spec.Parse(c.text); err != nil || got.String() != c.want {
			t.Errorf("%q reads as %q (%v), want %q", c.text, got, err, c.want)
		}
	}
}

func TestBadEditsNameTheirCause(t *testing.T) {
	doc := sheetstest.New(t, "recon", "st=80 mo=49").Doc
	for pairs, words := range map[string][]string{
		"st=8o":                  {"Strength (st)", "whole number", `"8o"`},
		"st=1.5":                 {"whole number"},
		"st=NaN":                 {"whole number"},
		"st=0x10":                {"whole number"},
		"st=1e999":               {"1,000,000,000"},
		"st=-1":                  {"0 or more"},
		"elite=3":                {"2 or less"},
		"water=1,500":            {"two ways"},
		"drafted=maybe":          {"true or false"},
		"alignment=karmik":       {`did you mean "karmic"`},
		"alignmnet=karmic":       {`no field "alignmnet"`, `did you mean "alignment"`},
		"strength=5":             {`did you mean "st"`},
		"pt=5":                   {"pt", "cannot be set"},
		"st_now=":                {"whole number"},
		"skills.2.name=Tracking": {"skills.2.name", "next skill is number 1"},
		"skills.0.name=Tracking": {"numbered from 1"},
		"skills.1.nmae=Tracking": {`did you mean "skills.1.name"`},
		"weapons.1.damage=2d":    {"weapons.1.damage", "dice", "character 3"},
	} {
		_, err := doc.Set(sheetstest.Edits("al=1 " + pairs)...)
		check.Error(t, err, words...)
	}
	if values := doc.Values(); !values.Get("al").Value.Blank || doc.Lists()[0].Len() > 0 {
		t.Error("a refused edit changed the sheet")
	}
}

func TestTheWindowsSentenceHasNoKey(t *testing.T) {
	_, err := sheetstest.New(t, "recon", "").Doc.Set(sheetstest.Edits("st=x")...)
	if got, want := sheets.Sentence(err), `Strength must be a whole number, not "x".`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBadCallsNameTheirCause(t *testing.T) {
	sheetstest.New(t, "recon", "st=80 weapons.1.name=A weapons.2.name=B").
		Refuses("damgae amount=1", `did you mean "damage"`).
		Refuses("damage amont=1", `did you mean "amount"`).
		Refuses("damage", "amount", "must be given").
		Refuses("damage amount=-1", "0 or more").
		Refuses("fire", "weapon", "must be given").
		Refuses("fire weapon=3", "no weapon 3").
		Refuses("add_effect name=x key=name amount=1", "not a number").
		Refuses("add_effect name=x key=st amount=1 rounds=1 days=1", "not both").
		Refuses("remove_effect name=x", "no effect")
}

func TestAnActionCannotMakeANumberThatWouldNotBeReadBack(t *testing.T) {
	sheetstest.New(t, "recon", "st=80").Do("damage amount=1000000000").Refuses("damage amount=1", "1,000,000,000")
}

func TestWaitingRunsDownRoundsToo(t *testing.T) {
	sheetstest.New(t, "recon", "ag=50").Do("add_effect name=Dash key=ag amount=5 rounds=13").
		Do("wait minutes=1").Want("effects.1.rounds=1 ag_now=55").Do("turn").Refuses("remove_effect name=Dash", "no effect")
}

func TestADocumentNeverChanges(t *testing.T) {
	s := sheetstest.New(t, "recon", "mo=50 skills.1.name=Radio skills.2.name=Tracking").Do("phobia").Do("morale event=show")
	before := s.Doc
	saved := encode(t, before)
	s.Set("skills.1.name=Other mo_now=5").
		Do("remove_row list=skills row=1").
		Do("leave_phobia").
		Do("wait minutes=60").
		Do("remove_shift shift=1")
	if got := encode(t, before); got != saved {
		t.Errorf("the earlier document became\n%s", got)
	}
}
