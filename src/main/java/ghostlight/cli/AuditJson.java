package ghostlight.cli;

import ghostlight.language.Redaction;
import ghostlight.language.Redactions;
import ghostlight.model.Analysis;
import ghostlight.model.Audit;
import ghostlight.model.Finding;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Mention;
import ghostlight.model.Query;
import ghostlight.model.SinceLastTime;
import ghostlight.model.Slot;
import ghostlight.model.Standing;
import ghostlight.model.Suggestion;
import ghostlight.model.Survey;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;

/** The JSON result of {@code audit}. Scripts depend on every key. */
final class AuditJson {
    private final Json json;
    private final Audit audit;
    private final Analysis analysis;
    private final Redactions redactions;

    AuditJson(Json json, Audit audit) {
        this.json = json;
        this.audit = audit;
        this.analysis = audit.analysis();
        this.redactions = new Redactions(analysis);
    }

    void write(List<Finding> findings) {
        json.put("kind", audit.store().kind());
        json.put("engine", audit.engine());
        json.objects("memories", analysis.memories(), this::memory);
        json.objects("slots", analysis.slots(), this::slot);
        json.objects("links", linksBetweenMemories(), this::link);
        json.objects("queries", audit.queries(), this::query);
        json.objects("findings", findings, this::finding);
        json.put("rejected", audit.findings().size() - findings.size());
        json.objects("loads", audit.survey().loads(), this::load);
        json.object(
                "sinceLastTime",
                audit.sinceLastTime().reviewedAt() == null ? null : audit.sinceLastTime(),
                this::sinceLastTime);
        json.object("paged", audit.totals(), totals -> {
            json.put("memories", totals.memories());
            json.put("scopes", totals.scopes());
            json.put("findings", totals.findings());
        });
        json.messages("notices", audit.notices());
    }

    /** Two memories can be linked through several of their claims; the result names the pair once. */
    private Collection<Link> linksBetweenMemories() {
        Map<List<Object>, Link> links = new LinkedHashMap<>();
        analysis.slots().stream()
                .flatMap(slot -> slot.links().stream())
                .filter(link -> !link.newer().memoryId().equals(link.older().memoryId()))
                .forEach(link -> links.putIfAbsent(
                        List.of(link.newer().memoryId(), link.older().memoryId(), link.relation()), link));
        return links.values();
    }

    private void memory(Memory memory) {
        json.put("id", memory.id());
        json.put("text", redactions.textOf(memory));
        json.put("scope", memory.scope());
        json.put("role", analysis.roleOf(memory));
        json.put("file", memory.place().file());
        json.put("line", memory.place().line());
        json.put("lastLine", memory.place().lastLine());
        json.put("time", memory.time() == null ? null : memory.time().instant().toString());
        json.put("retired", memory.standing() == Standing.RETIRED);
    }

    private void load(Survey.Load load) {
        json.put("file", load.file());
        json.put("size", load.size());
        json.put("loaded", load.loaded());
    }

    private void sinceLastTime(SinceLastTime since) {
        json.put("reviewedAt", String.valueOf(since.reviewedAt()));
        json.strings("added", since.added());
        json.strings("changed", since.changed().keySet());
        json.strings("vanished", since.vanished().stream().map(Memory::id).toList());
        json.strings("newFindings", new TreeSet<>(since.newFindings()));
    }

    private void slot(Slot slot) {
        json.put("id", slot.id());
        json.text("name", slot.name());
        json.put("scope", slot.scope());
        json.text(
                "current",
                slot.current()
                        .filter(period ->
                                !period.ended() && slot.openConflicts().isEmpty())
                        .map(period -> redactions.of(slot).apply(period.value()))
                        .orElse(null));
        json.strings("memories", slot.memoryIds());
    }

    private void link(Link link) {
        json.put("newer", link.newer().memoryId());
        json.put("older", link.older().memoryId());
        json.put("relation", link.relation());
        json.put("origin", link.origin());
        json.put("confidence", Math.round(link.confidence() * 100) / 100.0);
        json.put("reason", Redaction.of(link).apply(link.reason()));
    }

    private void query(Query query) {
        turn(query);
        json.put("slot", query.slotId());
        json.put("view", query.view());
        json.put("answer", query.answer());
        json.put("layer", query.layer());
    }

    private void turn(Query query) {
        json.put("conversation", query.conversation());
        json.put("turn", query.turn());
    }

    private void finding(Finding finding) {
        Redaction secrets = redactions.of(finding);
        json.put("id", finding.id());
        json.put("rule", finding.rule());
        json.put("severity", finding.severity());
        json.put("message", secrets.apply(finding.message()));
        json.put("slot", finding.slotId());
        json.strings("memories", finding.memories());
        json.strings("evidence", finding.evidence());
        json.messages("reasons", finding.reasons().stream().map(secrets::apply).toList());
        json.object("query", finding.query(), this::turn);
        json.objects("mentions", finding.mentions(), mention -> mention(mention, secrets));
        json.object("suggestion", finding.suggestion(), fix -> suggestion(fix, secrets));
        json.put("reminder", finding.reminder() == null ? null : secrets.apply(finding.reminder()));
    }

    private void mention(Mention mention, Redaction secrets) {
        json.put("conversation", mention.conversation());
        json.put("turn", mention.turn());
        json.text("value", secrets.apply(mention.value()));
        json.put("markedAsHistory", mention.markedAsHistory());
        json.put("recalled", mention.recalled());
        json.put("distance", mention.distance());
    }

    private void suggestion(Suggestion suggestion, Redaction secrets) {
        json.put("id", suggestion.id());
        json.put("verdict", suggestion.verdict().name().toLowerCase(Locale.ROOT));
        json.put("diff", secrets.apply(Diffs.of(suggestion.edits())));
    }
}
