package ghostlight.ui.slots;

import ghostlight.app.Session;
import ghostlight.drawing.SlotValue;
import ghostlight.drawing.Words;
import ghostlight.drawing.chain.Arrow;
import ghostlight.drawing.chain.Chain;
import ghostlight.i18n.Messages;
import ghostlight.model.Analysis;
import ghostlight.model.Correction;
import ghostlight.model.Excerpts;
import ghostlight.model.Memory;
import ghostlight.model.Slot;
import ghostlight.ui.lists.Summary;
import ghostlight.ui.shared.Names;
import ghostlight.ui.shared.Notifier;
import ghostlight.ui.shared.Shell;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Asks what a correction needs, keeps it, audits again, and offers to take it back. No correction changes the store. */
public final class Corrector {
    private final Shell shell;

    public Corrector(Shell shell) {
        this.shell = shell;
    }

    public void linkToNewer(Memory older) {
        linkToNewer(older, List.of(older.id()));
    }

    /** Every memory that states the value is replaced, or the value would go on holding. */
    void linkToNewer(SlotValue value) {
        Analysis analysis = shell.store().audit().analysis();
        analysis.findMemory(value.memoryId(analysis)).ifPresent(shown -> linkToNewer(shown, value.memoryIds()));
    }

    private void linkToNewer(Memory shown, List<String> olderIds) {
        pickMemory(
                shown,
                olderIds,
                "screen.correct.pickNewer",
                newer -> keep(olderIds.stream()
                        .map(older -> Correction.link(newer.id(), older))
                        .toList()));
    }

    void linkToOlder(Memory newer) {
        pickMemory(
                newer,
                List.of(newer.id()),
                "screen.correct.pickOlder",
                older -> keep(List.of(Correction.link(newer.id(), older.id()))));
    }

    /** Says which end of the arrow replaces the other. */
    void settle(Arrow arrow, SlotValue newer) {
        keep(Chain.linksOf(arrow).stream()
                .map(link -> newer.period().claims().contains(link.newer())
                        ? Correction.link(link.newer().memoryId(), link.older().memoryId())
                        : Correction.link(link.older().memoryId(), link.newer().memoryId()))
                .distinct()
                .toList());
    }

    void unlink(Arrow arrow) {
        keep(Chain.linksOf(arrow).stream()
                .map(link ->
                        Correction.unlink(link.newer().memoryId(), link.older().memoryId()))
                .distinct()
                .toList());
    }

    void split(SlotValue value) {
        askName(
                "screen.correct.split.title",
                "",
                name -> keep(List.of(Correction.split(value.slot(), value.memoryIds(), name))));
    }

    void rename(Slot slot) {
        askName(
                "screen.correct.rename.title",
                Words.line(slot.name()),
                name -> keep(List.of(Correction.rename(slot, name))));
    }

    void markManyValued(Slot slot) {
        keep(List.of(Correction.manyValued(slot)));
    }

    void merge(Slot kept) {
        Analysis analysis = shell.store().audit().analysis();
        Picker<Slot> picker = new Picker<>(shell, Slot::id, SlotWords::searchable, SlotWords::summaryOf);
        picker.ask(
                Messages.text("screen.correct.merge.title"),
                Messages.text("screen.correct.pickSlot", Words.line(kept.name())),
                () -> analysis.slots().stream()
                        .filter(slot ->
                                slot.scope().equals(kept.scope()) && !slot.id().equals(kept.id()))
                        .toList(),
                merged -> keep(List.of(Correction.merge(kept, merged))));
    }

    /** Lists every correction made to this store, each with a way to take it back. */
    public void showCorrections() {
        Session session = shell.store().session();
        shell.runInOrder(
                progress -> session.corrections(),
                made -> shell.dialogs()
                        .show(
                                Messages.text("screen.correct.list.title"),
                                new CorrectionList(
                                        made,
                                        shell.store().audit().analysis(),
                                        correction -> takeBack(List.of(correction)))));
    }

    private void pickMemory(Memory shown, List<String> leftOut, String questionKey, Consumer<Memory> picked) {
        Analysis analysis = shell.store().audit().analysis();
        Picker<Memory> picker = new Picker<>(shell, Memory::id, Memory::text, this::summaryOf);
        picker.ask(
                Messages.text("screen.correct.link.title"),
                Messages.text(
                        questionKey,
                        Excerpts.shorten(Words.line(shell.store().secrets().textOf(shown)), 120)),
                () -> neighboursFirst(shown, analysis)
                        .filter(memory -> !leftOut.contains(memory.id()))
                        .toList(),
                picked);
    }

    private static Stream<Memory> neighboursFirst(Memory memory, Analysis analysis) {
        Set<String> neighbours = analysis.slotsOf(memory.id()).stream()
                .flatMap(slot -> slot.memoryIds().stream())
                .collect(Collectors.toSet());
        return analysis.memories().stream()
                .filter(other -> other.scope().equals(memory.scope()))
                .sorted(Comparator.comparing(other -> !neighbours.contains(other.id())));
    }

    private Summary summaryOf(Memory memory) {

        return new Summary(
                Words.brief(shell.store().secrets().textOf(memory)),
                Names.dayOf(memory) + " · " + Words.line(memory.place().toString()),
                null);
    }

    private void askName(String titleKey, String initial, Consumer<String> named) {
        shell.dialogs().askText(Messages.text(titleKey), Messages.text("screen.correct.name"), initial, named);
    }

    private void keep(List<Correction> corrections) {
        Notifier.Offer undo = new Notifier.Offer(Messages.text("screen.correct.takeBack"), () -> takeBack(corrections));
        store(
                corrections,
                shell.store().session()::correct,
                new Notifier.Notice(Notifier.Tone.SUCCESS, Messages.text("screen.correct.kept"), undo));
    }

    private void takeBack(List<Correction> corrections) {
        store(
                corrections,
                shell.store().session()::takeBack,
                new Notifier.Notice(Notifier.Tone.INFO, Messages.text("screen.correct.takenBack"), null));
    }

    private void store(List<Correction> corrections, Consumer<Correction> change, Notifier.Notice notice) {
        shell.runInOrder(() -> corrections.forEach(change), () -> {
            shell.store().refresh();
            shell.notifier().show(notice);
        });
    }
}
