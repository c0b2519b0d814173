package ghostlight.store.graphiti;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.store.TestStores;
import ghostlight.store.hosts.InstalledHost;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.QueryConfig;

/** Real Neo4j on loopback, with a password, and a self-signed certificate for clients that ask for TLS. */
final class Neo4jServer implements AutoCloseable {
    static final String PASSWORD = "wisteria-4471";

    final int port;
    final Path certificate;
    private final Process process;

    Neo4jServer(Path home) throws Exception {
        InstalledHost host = new InstalledHost("neo4j", home);
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Path keys = Files.createDirectories(home.resolve("certificates/bolt"));
        certificate = keys.resolve("public.crt");
        host.run(
                "openssl",
                "req",
                "-x509",
                "-newkey",
                "rsa:2048",
                "-nodes",
                "-subj",
                "/CN=localhost",
                "-addext",
                "subjectAltName=IP:127.0.0.1",
                "-keyout",
                keys.resolve("private.key"),
                "-out",
                certificate);
        TestStores.write(home, "conf/neo4j.conf", """
                server.bolt.listen_address=127.0.0.1:%1$d
                server.bolt.advertised_address=127.0.0.1:%1$d
                server.bolt.tls_level=OPTIONAL
                server.bolt.telemetry.enabled=false
                server.http.enabled=false
                server.memory.pagecache.size=32m
                db.tx_log.preallocate=false
                dbms.ssl.policy.bolt.enabled=true
                dbms.ssl.policy.bolt.client_auth=NONE
                dbms.usage_report.enabled=false
                dbms.security.auth_enabled=true
                """.formatted(port));
        process = host.command(
                        Path.of(System.getProperty("java.home"), "bin", "java"),
                        "-Xmx768m",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-Duser.home=" + home,
                        "--add-opens=java.base/java.nio=ALL-UNNAMED",
                        "--add-opens=java.base/java.io=ALL-UNNAMED",
                        "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                        "-cp",
                        host.file("lib") + "/*",
                        "org.neo4j.server.CommunityEntryPoint",
                        "--home-dir=" + home,
                        "--config-dir=" + home.resolve("conf"),
                        "--console-mode")
                .start();
        try {
            awaitStart(home);
        } catch (Exception | AssertionError e) {
            close();
            throw e;
        }
    }

    private void awaitStart(Path home) throws IOException {
        List<String> said = new ArrayList<>();
        assertThat(process.inputReader().lines().peek(said::add).anyMatch(line -> line.endsWith("Started.")))
                .as(() -> said + " in " + home)
                .isTrue();
        try (Driver driver = GraphDatabase.driver("bolt://127.0.0.1:" + port, AuthTokens.basic("neo4j", "neo4j"))) {
            driver.executableQuery("ALTER CURRENT USER SET PASSWORD FROM 'neo4j' TO $password")
                    .withParameters(Map.of("password", PASSWORD))
                    .withConfig(QueryConfig.builder().withDatabase("system").build())
                    .execute();
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
