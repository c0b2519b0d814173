package ghostlight.store.graphiti;

import ghostlight.model.Message;
import ghostlight.model.ServerStore;
import ghostlight.store.database.DatabaseStore;
import ghostlight.store.database.Login;
import ghostlight.store.database.ServerKind;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A Neo4j database holds at most one store: Graphiti's, with all its groups. */
public final class Neo4j implements ServerKind {
    @Override
    public List<ServerStore> storesOn(Login login) {
        try (Bolt bolt = new Bolt(login);
                Bolt.Cypher cypher = bolt.begin(false)) {
            // A graph whose last edge was removed must still open, for Undo.
            return cypher.query(
                    "MATCH (n:Entity) WHERE n.uuid IS NOT NULL AND n.group_id IS NOT NULL RETURN 1 LIMIT 1",
                    Map.of(),
                    found -> new ServerStore(login.address(), Message.of("graphiti.kind")));
        }
    }

    @Override
    public DatabaseStore open(Login login, Path folder) {
        return new GraphitiStore(login, folder);
    }
}
