package cli_test

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"testing"

	"muster/internal/check"
)

// withPhoto writes photo.png, which is 1024 by 512, black on the left and white on the right.
func (s *shell) withPhoto() *shell {
	photo := image.NewGray(image.Rect(0, 0, 1024, 512))
	draw.Draw(photo, image.Rect(512, 0, 1024, 512), image.White, image.Point{}, draw.Src)
	var file bytes.Buffer
	check.OK(s.t, png.Encode(&file, photo))
	check.OK(s.t, os.WriteFile("photo.png", file.Bytes(), 0o644))
	return s
}

func (s *shell) hasWhitePortrait(path string, side int) {
	s.t.Helper()
	doc, err := s.program.Games.Decode([]byte(s.file(path)))
	check.OK(s.t, err)
	picture, err := jpeg.Decode(bytes.NewReader(doc.Portrait()))
	check.OK(s.t, err)
	if gray, _, _, _ := picture.At(0, 0).RGBA(); picture.Bounds().Size() != image.Pt(side, side) || gray < 0xf000 {
		s.t.Errorf("the portrait is %v, and starts with %v", picture.Bounds().Size(), picture.At(0, 0))
	}
}

func TestAPortraitIsCroppedInThePhotosPixelsOrItsOwn(t *testing.T) {
	s := newShell(t).withPhoto()
	s.run("new recon --set portrait_crop=600,100,400 --set portrait=photo.png -o kim.muster").hasWhitePortrait("kim.muster", 400)
	s.run("set kim.muster portrait=photo.png") // stored as 512 by 256
	s.run("set kim.muster PORTRAIT_CROP=300,56,200 st=80").hasWhitePortrait("kim.muster", 200)
	wantJSON(t, s.reply("show kim.muster").Values, map[string]string{"st": "80"})
}

func TestABadCropChangesNothing(t *testing.T) {
	s := newShell(t).withPhoto()
	before := s.run("new recon --set portrait=photo.png -o kim.muster").file("kim.muster")
	for args, want := range map[string]string{
		"portrait_crop=":                           "must be LEFT,TOP,SIDE",
		"portrait_crop=1,2":                        "must be LEFT,TOP,SIDE",
		"portrait_crop=1,2,2.5":                    `not "1,2,2.5"`,
		"portrait_crop=0,0,0":                      "side must be 1 or more",
		"st=80 portrait_crop=0,0,257":              "outside the picture, which is 512 wide and 256 high",
		"portrait=photo.png portrait_crop=0,1,512": "outside the picture, which is 1024 wide and 512 high",
		"portrait= portrait_crop=0,0,9":            "no portrait to crop",
	} {
		check.Text(t, s.exits(1, "set kim.muster "+args).stderr, want)
	}
	if s.file("kim.muster") != before {
		t.Error("the sheet has changed")
	}
}
