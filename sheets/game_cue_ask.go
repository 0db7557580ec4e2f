package sheets

import "slices"

// AskFor asks for arguments, such as a modifier, that a cue's call cannot know. It does so only if there is somebody to ask,
// and the call names none of them. The first must have a default to offer.
func (p *Play) AskFor(prompt string, args ...Spec) error {
	isNamed := func(arg Spec) bool { return p.request.Args[arg.Key] != "" }
	if p.request.Interactive && !slices.ContainsFunc(args, isNamed) {
		return &Question{Prompt: prompt, Ask: slices.Concat([]Spec{args[0].Needed()}, args[1:])}
	}
	return nil
}
