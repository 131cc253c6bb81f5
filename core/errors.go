package core

import "errors"

// Every error of this package, other than a context's or a reader's, wraps one of these.
var (
	// ErrWeights is a weight file that is cut off, damaged, or from a newer release.
	ErrWeights = errors.New("cannot use the weight file")
	// ErrDocument is a document that breaks a rule of [Document].
	ErrDocument = errors.New("invalid document")
	// ErrOptions is an unknown option value, or one out of range.
	ErrOptions = errors.New("invalid option")
	// ErrTooLarge is a text longer than [MaxTextBytes].
	ErrTooLarge = errors.New("text is too large")
	// ErrLanguage is a language or script that Kadi does not support.
	ErrLanguage = errors.New("unsupported language")
	// ErrNoModel is a supported language whose model the resolver was not given.
	ErrNoModel = errors.New("no model is loaded")
)
