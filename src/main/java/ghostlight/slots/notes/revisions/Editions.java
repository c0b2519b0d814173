package ghostlight.slots.notes.revisions;

import ghostlight.model.Form;
import ghostlight.model.Link;
import ghostlight.model.SlotKey;
import ghostlight.model.Span;
import ghostlight.slots.notes.evidence.SlotNames;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.odds.Ground;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lines that name the latest of a series of dated files, such as backups or builds, when a later note names a newer one. */
public final class Editions {

    private static final Pattern LATEST =
            Pattern.compile("\\b(?:latest|last|newest|current|most recent)\\b|最新|最近|最后|上次|当前");
    private static final Pattern FILE = Pattern.compile(
            "(?<![\\w.-])([A-Za-z][\\w.-]{1,60}?[_-])((?:19|20)\\d\\d-?\\d\\d-?\\d\\d[\\d_T-]{0,10})(\\.[\\w.]{1,8}\\w)");
    private static final Pattern DATED_FOLDER = Pattern.compile("(?<=/)\\d[\\d-]{5,10}/$");
    private static final int LABEL = 30;

    private record Edition(Entry entry, Span span, String series, String stamp) {
        String name() {
            return span.of(entry.wording().text());
        }
    }

    private final Notebook notebook;

    public Editions(Notebook notebook) {
        this.notebook = notebook;
    }

    public List<Link> links() {
        List<Edition> calledLatest = notebook.standing().stream()
                .filter(Editions::callsItLatest)
                .flatMap(Editions::editionsIn)
                .toList();
        if (calledLatest.isEmpty()) {
            return List.of();
        }
        Map<String, Edition> newest = new HashMap<>();
        notebook.entries().stream()
                .filter(Entry::isEvidence)
                .flatMap(Editions::editionsIn)
                .forEach(edition -> newest.merge(
                        edition.series(),
                        edition,
                        (one, other) -> other.stamp().compareTo(one.stamp()) > 0 ? other : one));
        List<Link> links = new ArrayList<>();
        for (Edition old : calledLatest) {
            Edition fresh = newest.getOrDefault(old.series(), old);
            if (!fresh.stamp().equals(old.stamp()) && !fresh.entry().equals(old.entry())) {
                links.add(link(old, fresh));
            }
        }
        return links;
    }

    private static boolean callsItLatest(Entry entry) {
        String text = entry.wording().folded();
        return !entry.is(Form.CODE)
                && (text.contains("20") || text.contains("19"))
                && LATEST.matcher(text)
                        .region(0, Math.min(LABEL, text.length()))
                        .find();
    }

    private static Stream<Edition> editionsIn(Entry entry) {
        return FILE.matcher(entry.wording().text())
                .results()
                .map(match -> new Edition(
                        entry,
                        new Span(match.start(), match.end()),
                        match.group(1) + match.group(3),
                        match.group(2).replaceAll("\\D", "")));
    }

    private static Link link(Edition old, Edition fresh) {
        SlotKey slot = SlotNames.key("edition/" + old.series(), SlotNames.of(old.entry()));
        Span stale = withFolders(old);
        Span newer = withFolders(fresh);
        return Ground.NEWER_EDITION.link(
                fresh.entry()
                        .claim(newer, slot, newer.of(fresh.entry().wording().text()), newer),
                old.entry()
                        .claim(
                                old.entry().wording().clauseAt(stale).span(),
                                slot,
                                stale.of(old.entry().wording().text()),
                                stale),
                old.name(),
                fresh.entry().place(),
                fresh.name());
    }

    /** A folder above the file may be dated too. */
    private static Span withFolders(Edition edition) {
        String text = edition.entry().wording().text();
        int start = edition.span().start();
        Matcher folder = DATED_FOLDER.matcher(text).region(0, start);
        return new Span(folder.find() ? folder.start() : start, edition.span().end());
    }
}
