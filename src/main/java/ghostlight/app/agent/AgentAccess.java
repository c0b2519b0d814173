package ghostlight.app.agent;

import ghostlight.app.AgentContext;
import ghostlight.app.Decisions;
import ghostlight.app.Session;
import ghostlight.app.reading.Outcome;
import ghostlight.app.reading.Packets;
import ghostlight.model.Audit;
import ghostlight.model.Check;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.Standing;
import ghostlight.model.Suggestion;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that a running agent may do with a store. Nothing here decides a finding or changes a memory. Each call reads the
 * store afresh, since the agent may just have written to it.
 */
public final class AgentAccess {
    private static final String MASKED = "••";

    private final Session session;

    public AgentAccess(Session session) {
        this.session = session;
    }

    public AgentContext context() {
        return new AgentContext(audit());
    }

    /** Whether the memory still holds, a statement a line. An old value is never repeated. */
    public List<Message> check(String reference, @Nullable String scope) {
        Audit audit = audit();
        Memory memory = new MemoryLookup(audit.analysis(), scope).find(reference);
        return new Currency(audit, session.decisions().notRejected(audit), memory).statements();
    }

    /** Logs the agent's verdict, and says what became of it. */
    public Message report(
            String reference,
            @Nullable String scope,
            Suggestion.Verdict verdict,
            String context,
            @Nullable String newText) {
        Audit audit = audit();
        Memory memory = new MemoryLookup(audit.analysis(), scope).find(reference);
        String wording = verdict == Suggestion.Verdict.STILL_VALID ? null : newText;
        if (wording != null && wording.contains(MASKED) && !memory.text().contains(MASKED)) {
            throw new GhostlightException(Message.of("agent.maskedWording"));
        }
        if (memory.standing() == Standing.RETIRED) {
            return Message.of("agent.report.retired", memory.id());
        }
        // A new report would replace the finding, and so take away the person's approval of it.
        if (isApproved(audit, memory)) {
            return Message.of("agent.report.approved", memory.id());
        }
        boolean repeated = audit.upkeep()
                .lastCheck(memory)
                .filter(last -> last.source() == Check.Source.AGENT
                        && !last.confirms()
                        && last.verdict() == verdict
                        && Objects.equals(last.newText(), wording))
                .isPresent();
        if (repeated) {
            return Message.of("agent.report.repeated", memory.id());
        }
        Check check = session.care().report(memory, verdict, Check.Source.AGENT, context, wording);
        session.announce();
        return Message.of(
                check.confirms() && wording == null ? "agent.report.logged" : "agent.report.waits", memory.id());
    }

    /** Those that are still to be read. */
    public Packets packets(int kilobytes) {
        return session.reading().prepare(kilobytes, false, Progress.NONE);
    }

    public Outcome answer(String reply) {
        Outcome outcome = session.reading().check(reply, Message.of("agent.answer"), Progress.NONE);
        session.announce();
        return outcome;
    }

    /** How many findings no person has decided yet. */
    public long waiting() {
        Audit audit = audit();
        Set<String> decided = session.decisions().of(audit).keySet();
        return audit.findings().stream()
                .filter(finding -> !finding.isQuestion() && !decided.contains(finding.id()))
                .count();
    }

    private boolean isApproved(Audit audit, Memory memory) {
        return Decisions.approvedIn(session.decisions().of(audit)).stream()
                .flatMap(suggestion -> suggestion.edits().stream())
                .anyMatch(edit -> edit.target().id().equals(memory.id()));
    }

    private Audit audit() {
        return session.audit(Progress.NONE);
    }
}
