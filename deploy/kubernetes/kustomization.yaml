# kubectl apply -k deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - rules.yaml
  - scaling.yaml
  - redis.yaml
images:
  # Set newName to wherever you pushed the image.
  - name: wasteland-rules
    newName: wasteland-rules
