package ghostlight.app;

import ghostlight.app.reading.Reading;
import ghostlight.app.since.Sightings;
import ghostlight.audit.Evidence;
import ghostlight.lab.Runs;
import ghostlight.model.Correction;
import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Mutes;
import ghostlight.slots.Engine;
import ghostlight.workspace.Bell;
import ghostlight.workspace.CorrectionLog;
import ghostlight.workspace.Documents;
import ghostlight.workspace.MuteList;
import ghostlight.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;

/** All that the workspace keeps about one store. */
final class StoreRecords {
    private final Workspace workspace;
    private final Path store;
    private final Sightings sightings;

    StoreRecords(Workspace workspace, Path store) {
        this.workspace = workspace;
        this.store = store;
        sightings = new Sightings(documents());
    }

    /** What people, agents and readers have said about the store, as far as an audit needs it. */
    record Said(
            Mutes mutes,
            List<Correction> corrections,
            Engine readings,
            List<Evidence.Answer> answers,
            List<Memory> drafts) {}

    Said said() {
        return documents()
                .together(() -> new Said(
                        mutes().get(),
                        corrections().list(),
                        Reading.keptIn(documents()),
                        decisions().answers(),
                        care().drafts()));
    }

    Documents documents() {
        return workspace.documents(store);
    }

    Decisions decisions() {
        return new Decisions(workspace.decisions(store));
    }

    Care care() {
        return new Care(workspace.checks(store), documents(), decisions());
    }

    Trend trend() {
        return new Trend(workspace.audits(store), decisions());
    }

    CorrectionLog corrections() {
        return workspace.corrections(store);
    }

    MuteList mutes() {
        return workspace.mutes(store);
    }

    Bell bell() {
        return workspace.bell(store);
    }

    Sightings sightings() {
        return sightings;
    }

    List<Message> takeNotices() {
        return workspace.takeNotices();
    }

    /** Ends the approvals and drafts that these edits came from, so that an undo does not bring them back approved. */
    void spend(List<Edit> written) {
        List<String> ids = written.stream().map(edit -> edit.target().id()).toList();
        workspace.decisions(store).spendApprovals(ids);
        care().spendDrafts(ids);
    }

    void purge(String memoryId) {
        sightings.forget(memoryId);
        workspace.purge(store, memoryId);
        new Runs(workspace.labFolder()).deleteReplaysOf(store.toString());
    }
}
