package ghostlight.writeback.proof;

import ghostlight.model.Memory;
import ghostlight.model.Transaction;
import ghostlight.writeback.files.FileWriteBack;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Holds the end of a trial against the promise. */
final class Verdict {
    enum Breach {
        /** A write of the agent's is neither live nor in a file that a message names. */
        WRITE_LOST,
        WRITE_DOUBLED,
        /** One of the store's own memories is neither live, nor in the history, nor in a file that a message names. */
        MEMORY_LOST,
        /** Some edits are in and some are not, and no conflict names the files. */
        HALF_APPLIED,
        /** The files, the history and what the caller was told do not agree. */
        MISREPORTED,
        /** With no agent, the files are not exactly the old or the new ones, or something is left for a person to do. */
        UNTIDY,
        /** An agent that only appends stopped the write-back, or its write was not put back. */
        STOPPED_BY_APPEND,
        PATH_VANISHED,
        RECOVERY_NOT_FINAL
    }

    private static final Set<String> CONFLICTS = Set.of("writeback.builtOn", "writeback.halfSaved");
    private static final Set<String> DONE = Set.of("writeback.rolledBack", "writeback.finished", "writeback.putBack");
    private static final Map<String, String> APPLIED =
            Map.of("home.md", "lives in Ghent\nlikes tea\n", "work.md", "is a nurse\nworks nights\n");

    final Set<Breach> breaches = EnumSet.noneOf(Breach.class);
    final boolean conflictNamed;
    final boolean tookEffect;

    private final Trial trial;
    private final Map<String, String> live = new TreeMap<>();
    private final String kept;

    Verdict(Trial trial) {
        this.trial = trial;
        for (String file : Trial.FILES) {
            trial.disk.find(Trial.ROOT.resolve(file)).ifPresent(node -> live.put(file, node.text()));
        }
        kept = trial.reported.stream()
                .flatMap(message -> message.arguments().stream())
                .filter(argument -> argument.toString().startsWith("/"))
                .flatMap(path -> trial.disk.contents(Path.of(path.toString())).values().stream())
                .collect(Collectors.joining("\n"));
        conflictNamed = trial.reported.stream().anyMatch(message -> CONFLICTS.contains(message.key()));
        FileWriteBack writeBack = new FileWriteBack(trial.store, trial.disk);
        boolean recorded = writeBack.transactions().stream().anyMatch(Transaction::undoable);
        tookEffect = recorded != trial.schedule.undo();
        checkNothingLost(writeBack.withHistory(List.of()));
        checkAllOrNone(recorded);
        checkCalm();
        breachIf(trial.pathVanished, Breach.PATH_VANISHED);
        breachIf(trial.secondRecoveryWrote, Breach.RECOVERY_NOT_FINAL);
    }

    private void checkNothingLost(List<Memory> history) {
        for (String write : trial.agent.written()) {
            breachIf(copies(write) == 0 && !kept.contains(write), Breach.WRITE_LOST);
            breachIf(copies(write) > 1 && !trial.agent.savedStaleCopy(), Breach.WRITE_DOUBLED);
        }
        Trial.ORIGINAL.values().stream().flatMap(String::lines).forEach(line -> {
            boolean retired = history.stream().anyMatch(memory -> memory.text().equals(line));
            // An undo that the agent wrote over leaves the memory in the entry of its apply.
            boolean overwritten = trial.schedule.undo() && trial.agent.savedStaleCopy() && edited(line);
            breachIf(copies(line) == 0 && !retired && !kept.contains(line) && !overwritten, Breach.MEMORY_LOST);
        });
    }

    private void checkAllOrNone(boolean recorded) {
        long in = Trial.EDITS.stream()
                .filter(edit -> copies(edit.target().text()) == 0)
                .count();
        if (!conflictNamed && !trial.agent.savedStaleCopy()) {
            breachIf(in != 0 && in != Trial.EDITS.size(), Breach.HALF_APPLIED);
            breachIf(recorded != (in > 0), Breach.MISREPORTED);
        }
        // A second fault can hide even from the caller how the first one ended.
        if (trial.claimedSuccess != null && !trial.refusal.equals("writeback.interrupted")) {
            breachIf(trial.claimedSuccess != tookEffect, Breach.MISREPORTED);
        }
    }

    private void checkCalm() {
        boolean nothingToDo = trial.reported.stream().allMatch(message -> DONE.contains(message.key()));
        if (trial.agent.written().isEmpty()) {
            breachIf(!nothingToDo || !(live.equals(Trial.ORIGINAL) || live.equals(APPLIED)), Breach.UNTIDY);
        }
        if (trial.schedule.agent() == Agent.Kind.APPEND
                && !trial.schedule.agentFile().equals("trip.md")) {
            boolean allLive = trial.agent.written().stream().allMatch(write -> copies(write) == 1);
            boolean stopped = trial.schedule.faults().isEmpty() && !tookEffect;
            breachIf(stopped || !allLive || !nothingToDo, Breach.STOPPED_BY_APPEND);
        }
    }

    private static boolean edited(String line) {
        return Trial.EDITS.stream().anyMatch(edit -> edit.target().text().equals(line));
    }

    /** An append that a full disk cut short can leave a fragment before a line. */
    private long copies(String line) {
        return live.values().stream()
                .flatMap(String::lines)
                .filter(found -> found.endsWith(line))
                .count();
    }

    private void breachIf(boolean broken, Breach breach) {
        if (broken) {
            breaches.add(breach);
        }
    }

    @Override
    public String toString() {
        return breaches + " under " + trial.schedule + "\nclaimed " + trial.claimedSuccess + " " + trial.refusal
                + "\nlive " + live + "\nreported " + trial.reported;
    }
}
