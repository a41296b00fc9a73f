<!-- The jars of the Drillbits that the live tests start. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>ssctl</groupId>
  <artifactId>drillbits</artifactId>
  <version>0</version>
  <packaging>pom</packaging>
  <properties><drill>1.22.0</drill></properties>
  <!-- Without Drill's own pins, Maven pairs two releases of Jackson that do not work together. -->
  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.apache.drill</groupId>
        <artifactId>drill-root</artifactId>
        <version>${drill}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>
  <dependencies>
    <dependency>
      <groupId>org.apache.drill.exec</groupId>
      <artifactId>drill-java-exec</artifactId>
      <version>${drill}</version>
    </dependency>
  </dependencies>
</project>
