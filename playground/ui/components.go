package main

// The components' Build methods come from the .vugu files. vugugen overlooks a type that is declared in a group.

// Root is the whole interface.
type Root struct{ *app }

// Editor is the text box with its examples.
type Editor struct{ *app }

// Controls are the resolver's options.
type Controls struct{ *app }

// Chains is the highlighted text beside the list of entities.
type Chains struct{ *app }

// Why explains the selected mention.
type Why struct{ *app }

// Steps plays the shift-reduce run.
type Steps struct{ *app }

// Compare sets the algorithms side by side.
type Compare struct{ *app }

// Rewritten is the text with names in place of pronouns.
type Rewritten struct{ *app }

// Source is the result as JSON.
type Source struct{ *app }
