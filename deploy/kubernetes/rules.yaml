apiVersion: apps/v1
kind: Deployment
metadata:
  name: wasteland-rules
spec:
  # The autoscaler in scaling.yaml sets the number of replicas.
  selector:
    matchLabels:
      app.kubernetes.io/name: wasteland-rules
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  template:
    metadata:
      labels:
        app.kubernetes.io/name: wasteland-rules
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8000"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # Longer than WASTELAND_SHUTDOWN_DELAY and WASTELAND_SHUTDOWN_TIMEOUT together.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: wasteland-rules
      containers:
        - name: rules
          image: wasteland-rules:1.1.0
          ports:
            - name: http
              containerPort: 8000
          env:
            - name: REDIS_URL
              value: redis://wasteland-redis:6379/0
            # Keep answering until the cluster has stopped sending requests here.
            - name: WASTELAND_SHUTDOWN_DELAY
              value: "5"
          envFrom:
            # Any further settings, WASTELAND_API_KEYS among them.
            - secretRef:
                name: wasteland-rules
                optional: true
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 30
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          # One worker can use one core, so the service grows by pods.
          resources:
            requests: { cpu: 500m, memory: 192Mi }
            limits: { cpu: "1", memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            # Needed only with --workers, whose metrics meet in files.
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tmp
          emptyDir: { medium: Memory, sizeLimit: 32Mi }
---
apiVersion: v1
kind: Service
metadata:
  name: wasteland-rules
spec:
  selector:
    app.kubernetes.io/name: wasteland-rules
  ports:
    - { name: http, port: 80, targetPort: http }
