package ghostlight.slots.notes.closures;

import ghostlight.language.Scripts;
import ghostlight.model.Claim;
import ghostlight.model.Dated;
import ghostlight.model.Form;
import ghostlight.model.Link;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import ghostlight.slots.notes.evidence.Quotes;
import ghostlight.slots.notes.evidence.SlotNames;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.odds.Ground;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Key;
import ghostlight.slots.notes.reading.KeyWord;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Headings, descriptions and index lines that call a matter open, above a body that says it is solved. */
public final class Labels {

    private static final int SHORT_LABEL = 2;

    private static final Pattern VERDICT_ENDS =
            Pattern.compile("\\s*(?:$|[^\\p{L}\\s`]|(?:on|in|by|as|with|via|since|after|and)\\b|了|于)");

    private final Notebook notebook;

    public Labels(Notebook notebook) {
        this.notebook = notebook;
    }

    public List<Link> links() {
        List<Link> links = new ArrayList<>();
        for (Entry label : notebook.standing()) {
            if (label.wording().whole().has(Cue.OPEN) && (label.isSummary() || namesOneMatter(label))) {
                List<Entry> body = label.isSummary()
                        ? notebook.topicOf(label).stream()
                                .filter(entry -> !entry.isSummary())
                                .toList()
                        : notebook.childrenOf(label);
                OpenItem.of(label)
                        .ifPresent(item -> verdictIn(body, item).ifPresent(verdict -> links.add(link(item, verdict))));
            }
        }
        return links;
    }

    /** "Pump noise (unsolved)" names a matter; "Pending" and "Pending orders" head a list of them. */
    private static boolean namesOneMatter(Entry heading) {
        return heading.is(Form.HEADING)
                && heading.wording().whole().spansOf(Cue.OPEN).stream()
                        .anyMatch(cue -> !heading.wording()
                                        .passage(0, cue.start())
                                        .stems()
                                        .isEmpty()
                                || heading.wording().text().startsWith(":", cue.end()));
    }

    private Optional<Entry> verdictIn(List<Entry> body, OpenItem label) {
        List<Entry> lines = body.stream().filter(entry -> !entry.is(Form.CODE)).toList();
        return lines.stream()
                .filter(line -> isVerdict(line) && (label.entry().is(Form.HEADING) || isAboutAll(line, label)))
                .reduce((first, second) -> second)
                .filter(verdict -> lines.stream().noneMatch(line -> reopens(line, verdict, lines.get(0))));
    }

    /** A line that opens with its verdict, "Fixed on 9 May" or "Status: done", and not with a thing that is done. */
    static boolean isVerdict(Entry line) {
        Wording wording = line.wording();
        Optional<Span> word = wording.whole().spansOf(verdictCue(line)).stream()
                .filter(span -> Character.isLetter(wording.text().charAt(span.start())))
                .findFirst();
        if (word.isEmpty()
                || wording.sentenceAt(word.get()).hasAny(Cue.OPEN, Cue.HEDGE, Cue.FUTURE)
                || wording.whole().negates(verdictCue(line))) {
            return false;
        }
        Passage before = wording.passage(0, word.get().start());
        Key label = Key.of(before.span().of(wording.undated()));
        boolean opens = before.stems().isEmpty()
                || label.isEmpty()
                || label.is(KeyWord.LABEL)
                || (wording.isBareField() && before.stems().size() <= SHORT_LABEL);
        int end = word.get().end();
        Matcher rest = VERDICT_ENDS
                .matcher(Scripts.fold(wording.undated()))
                .region(end, wording.text().length());
        return opens && rest.lookingAt();
    }

    /** With a date of its own, "Booked 11 May" is a verdict too. */
    private static Cue verdictCue(Entry line) {
        return line.wording().whole().has(Cue.SOLVED) || line.wording().dates().isEmpty() ? Cue.SOLVED : Cue.DONE;
    }

    /** A verdict under a heading of its own may be about one part of the topic only. */
    private boolean isAboutAll(Entry verdict, OpenItem label) {
        Optional<Entry> parent = notebook.parentOf(verdict);
        boolean ownSection = parent.isPresent()
                && notebook.parentOf(parent.get()).map(notebook::childrenOf).orElse(notebook.topicOf(verdict)).stream()
                                .filter(entry -> entry.is(Form.HEADING))
                                .count()
                        > 1;
        Set<String> openStems = label.entry().wording().phrases().stream()
                .filter(phrase -> phrase.has(Cue.OPEN))
                .flatMap(phrase -> phrase.stems().stream())
                .collect(Collectors.toSet());
        return !ownSection
                || verdict.parentStems().isEmpty()
                || !Collections.disjoint(verdict.parentStems(), openStems);
    }

    /** Open lines above the verdict, or under one that heads the text, are the old analysis. */
    private static boolean reopens(Entry line, Entry verdict, Entry first) {
        if (!line.wording().whole().has(Cue.OPEN) || line.position() == verdict.position()) {
            return false;
        }
        if (line.time() != null && verdict.time() != null && !line.time().equals(verdict.time())) {
            return line.follows(verdict) && line.time().basis() != Dated.Basis.RECORD;
        }
        return line.wording().opensWith(Cue.OPEN)
                || (line.position() > verdict.position() && verdict.position() > first.position() + 1);
    }

    private static Link link(OpenItem label, Entry verdict) {
        Passage sentence = verdict.wording()
                .sentenceAt(
                        verdict.wording().whole().spansOf(verdictCue(verdict)).get(0));
        SlotKey slot = SlotNames.key("status", verdict.subjectName().isEmpty() ? label.name() : verdict.subjectName());
        Claim newer =
                verdict.claim(sentence.span(), slot, ClosedWording.status(label.entry(), verdict, sentence), null);
        Claim open = label.claim(slot);
        // A label is written with its body, so a date on it says nothing of the order.
        Claim older = new Claim(open.memoryId(), open.span(), slot, open.value(), null, null);
        return Ground.SOLVED_BODY
                .link(newer, older, verdict.place(), Quotes.of(sentence))
                .withRewording(ClosedWording.of(label.entry(), newer.value()));
    }
}
