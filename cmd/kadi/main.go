// Command kadi finds which words of an English or Hindi text refer to the same thing. docs/cli.md is its manual.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/kadi/kadi/internal/render"
)

const (
	exitOK     = 0
	exitFailed = 1
	exitUsage  = 2
)

func main() { os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "kadi",
		Short:         "Kadi finds which words of an English or Hindi text refer to the same thing",
		Example:       `  echo "Anna left early. She was tired." | kadi resolve`,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	if build, ok := debug.ReadBuildInfo(); ok {
		root.Version = build.Main.Version
	}
	root.AddCommand(
		newResolveCommand(),
		newRewriteCommand(),
		newEvalCommand(),
		newInspectCommand(),
		newTrainCommand(),
		newServeCommand(),
	)
	return root
}

// run returns the exit status.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := newRootCommand()
	// Cobra reads os.Args in place of nil.
	root.SetArgs(append([]string{}, args...))
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	// Whatever fails before a command starts is a fault in its arguments.
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		started = err == nil
		return err
	}
	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return exitOK
	}
	if !errors.Is(err, errReported) {
		warn(stderr, err)
	}
	if _, isUsage := errors.AsType[usageError](err); isUsage || !started {
		_, _ = fmt.Fprintf(stderr, "See '%s --help'.\n", cmd.CommandPath())
		return exitUsage
	}
	return exitFailed
}

// warn prints an error, which may quote the user's text.
func warn(stderr io.Writer, err error) {
	_, _ = fmt.Fprintln(stderr, "kadi:", render.Harmless(err.Error()))
}

// errReported ends a command that has already printed what went wrong.
var errReported = errors.New("reported")

// usageError is a fault in the command line, as against one in the input.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }
