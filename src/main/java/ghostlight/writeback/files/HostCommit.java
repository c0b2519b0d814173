package ghostlight.writeback.files;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.store.FileStore;
import ghostlight.store.git.GitCommand;
import ghostlight.writeback.history.Entry;
import ghostlight.writeback.history.FileChange;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Commits a write-back, for a host that reads only what is committed. The repository's hooks run, and pushing is left to the host. */
final class HostCommit {
    private final Path root;
    private final boolean needed;
    private final Set<String> changedBefore;

    /** To be made before the write-back. For any other host it does nothing. */
    HostCommit(FileStore store) {
        this.root = store.root();
        this.needed = store.isReadFromCommits();
        this.changedBefore = needed ? uncommitted() : Set.of();
    }

    /** A commit would publish the agent's unfinished changes along with ours. An undo goes ahead, and leaves such a file uncommitted. */
    Proposal.Planner guard(Proposal.Planner planner) {
        return (files, history, id) -> {
            Proposal proposal = planner.plan(files, history, id);
            Optional<String> dirty =
                    files(proposal.entry()).filter(changedBefore::contains).findFirst();
            if (dirty.isPresent() && proposal.entry().undoes() == null) {
                throw new GhostlightException(Message.of("store.letta.dirty", dirty.get()));
            }
            return proposal;
        };
    }

    /** Returns a notice for each file that is left uncommitted. */
    List<Message> commit(Entry entry) {
        if (!needed) {
            return List.of();
        }

        List<String> own =
                files(entry).filter(file -> !changedBefore.contains(file)).toList();
        if (!own.isEmpty()) {
            String subject = entry.undoes() == null ? "Apply approved memory edits" : "Undo memory edits";

            // A new file must be known to git, but nothing is staged, in case a hook refuses the commit.
            git(List.of("add", "--intent-to-add", "--"), own);
            git(List.of("commit", "--quiet", "--message=" + subject, "--"), own);
        }
        return files(entry)
                .filter(uncommitted()::contains)
                .map(file -> Message.of("store.letta.uncommitted", file))
                .toList();
    }

    private Set<String> uncommitted() {
        String status = GitCommand.run(
                        root, List.of("status", "--porcelain", "-z", "--no-renames", "--untracked-files=all"))
                .orElseThrow(() -> new GhostlightException(Message.of("store.letta.noGit", root.toString())));
        return Pattern.compile("\0")
                .splitAsStream(status)
                .filter(line -> !line.isEmpty())
                .map(line -> line.substring("XY ".length()))
                .collect(Collectors.toSet());
    }

    /** A failure shows as files that are still uncommitted. */
    private void git(List<String> command, List<String> files) {
        GitCommand.run(root, Stream.concat(command.stream(), files.stream()).toList());
    }

    private static Stream<String> files(Entry entry) {
        return entry.files().stream().map(FileChange::file);
    }
}
