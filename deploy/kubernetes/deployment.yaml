apiVersion: apps/v1
kind: Deployment
metadata:
  name: chess-arbiter
  labels:
    app.kubernetes.io/name: chess-arbiter
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels:
      app.kubernetes.io/name: chess-arbiter
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    metadata:
      labels:
        app.kubernetes.io/name: chess-arbiter
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # The preStop pause, then --shutdown-timeout-ms, and a margin.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: chess-arbiter
      containers:
        - name: chess-arbiter
          image: chess-arbiter
          env:
            - name: ARBITER_LOG_FORMAT
              value: json
            # Outlasts load balancers that keep an idle connection for 60 or 600 seconds.
            - name: ARBITER_IDLE_TIMEOUT_MS
              value: "620000"
          ports:
            - name: http
              containerPort: 8080
          resources:
            requests:
              cpu: 500m
              memory: 256Mi
            # The CPU limit also sets the number of search workers.
            limits:
              cpu: "2"
              memory: 768Mi
          readinessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 5
            timeoutSeconds: 2
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
          lifecycle:
            # Keeps serving while the pod leaves the Service's endpoints. Needs Kubernetes 1.30.
            preStop:
              sleep: { seconds: 5 }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
