package recon_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
)

func soldier(t *testing.T, pairs string) *sheetstest.Sheet {
	t.Helper()
	return sheetstest.New(t, "recon", pairs)
}

// The worked examples of docs/recon.md, in order.

func TestExamplePainThresholdAndShockResistance(t *testing.T) {
	s := soldier(t, "st=80 mo=49").Want("pt=32 sr=64")
	check.Text(t, s.Doc.Values().Get("pt").Working, "PT 32 = (ST 80 + MO 49) / 4")
}

func TestExampleInitiative(t *testing.T) {
	soldier(t, "al=66 mo=49 months=14 elite=1").Want("in=14")
}

func TestExampleConfrontingAPhobia(t *testing.T) {
	soldier(t, "mo=49").Do("phobia confront=true", 41).Want("mo_now=39 result.panicked=true")
	soldier(t, "mo=49").Do("phobia confront=true", 39).Want("mo_now=39 result.panicked=false")
}

func TestExampleShockBleedingAndTreatment(t *testing.T) {
	soldier(t, "st=80 mo=49").
		Do("damage amount=48").Want("st_now=32 status=wounded").
		Do("damage amount=1", 65).Want("status=shock").
		Do("turn", 3).Want("st_now=28").
		Do("treat skill=medic target=60 grades=2", 60).Want("st_now=38 status=wounded")
}

func TestExampleAMealBothLovedAndLoathed(t *testing.T) {
	s := soldier(t, `mo=50 favorites="Pound Cake" despised="Ham & Lima Beans"`).
		Do("chow kind=mci", 80, 50, 35).
		Want(`mo_now=50 result.main="Ham & Lima Beans" result.dessert="Pound Cake" result.spoiled=false`)
	check.Text(t, s.Outcome.Text, "80, then 50")
	s.Do("chow kind=mci", 1, 1).Want("mo_now=55").Do("new_day").Want("mo_now=50")
}

func TestExampleASpoiledLRP(t *testing.T) {
	soldier(t, "").Do("chow kind=lrp", 5, 5, 90).Want(`result.main="Beef Hash" result.spoiled=true`)
}

func TestExampleAMoraleEvent(t *testing.T) {
	soldier(t, "mo=50 alignment=karmic").Do("morale event=killed_enemy").Want("mo_now=60 mo=50")
}
